import { useChoice } from "../../ui/drafts";
import { sameCell } from "../../ui/Grid";
import { useRefusal } from "../../ui/refusal";
import { type Cell, useTable } from "../../ui/table";
import type { Plant, Seen } from "./types.gen";

export type Fruit = Plant["fruit"];
export const FRUITS = ["apple", "pear", "plum"] as const;
export type Planting = ReturnType<typeof usePlanting>;

interface Choice {
  stall?: number;
  cell?: Cell;
  /** The latest tap, if it was on a square that is not open. */
  tried?: Plant;
}

/** A move is a tile of the market and a square, picked in either order. */
export function usePlanting() {
  const { view, myTurn } = useTable<Seen>();
  const [kept, keep] = useChoice<Choice>();
  const { stall, cell, tried } = (myTurn && kept) || {};
  const refusal = useRefusal(tried);
  const fruit = view.table.market[stall ?? -1] ?? null;
  const moves = view.legal_moves;
  const indexOf = (square?: Cell) =>
    moves.findIndex((move) => move.fruit === fruit && sameCell(move.cell, square));
  const isOpen = (square: Cell) => moves.some((move) => sameCell(move.cell, square));
  return {
    stall,
    fruit,
    cell,
    refusal,
    move: moves[indexOf(cell)],
    isOpen,
    /** What the chosen fruit would score there at once. */
    gain: (square: Cell) => view.table.gains[indexOf(square)] ?? 0,
    pickStall: (next: number) => keep({ stall: next, cell }),
    pickCell(square: Cell) {
      if (isOpen(square) || !moves[0]) return keep({ stall, cell: square });
      keep({ stall, cell, tried: { ...moves[0], cell: square } });
    },
  };
}
