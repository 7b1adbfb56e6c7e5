import { useChoice } from "../../ui/drafts";
import { sameCell } from "../../ui/Grid";
import { useRefusal } from "../../ui/refusal";
import { type Cell, useTable } from "../../ui/table";
import type { Seen } from "./types.gen";

export type Move = Seen["legal_moves"][number];
export type Sketch = ReturnType<typeof useSketch>;

interface Choice {
  planning: boolean;
  cells: Cell[];
  /** The latest tap, if it was on a square that is not open. */
  tried?: Move;
}

export function cellsOf(move: Move | null): Cell[] {
  if (!move) return [];
  return move.type === "plan" ? move.cells : [move.cell];
}

/** The move being chosen: one square, or the three of a plan. */
export function useSketch() {
  const { view, myTurn } = useTable<Seen>();
  const [kept, keep] = useChoice<Choice>();
  const { planning, cells, tried }: Choice = (myTurn && kept) || { planning: false, cells: [] };
  const refusal = useRefusal(tried);
  const moves = view.legal_moves.filter((move) => (move.type === "plan") === planning);
  const beginning = (path: Cell[]) =>
    moves.find((move) => path.every((cell, index) => sameCell(cell, cellsOf(move)[index])));
  const complete = cells.length === (planning ? 3 : 1);
  /** The squares that a tap adds to. After a whole move, it starts another. */
  const stem = complete ? [] : cells;
  const isOpen = (cell: Cell) => beginning([...stem, cell]) !== undefined;
  return {
    planning,
    cells,
    refusal,
    move: complete ? beginning(cells) : undefined,
    isOpen,
    togglePlanning: () => keep({ planning: !planning, cells: [] }),
    pick(cell: Cell) {
      if (isOpen(cell)) return keep({ planning, cells: [...stem, cell] });
      if (planning && sameCell(cell, cells.at(-1)))
        return keep({ planning, cells: cells.slice(0, -1) });
      const like = moves[0];
      if (!like || like.type === "plan") return;
      keep({ planning, cells, tried: { ...like, cell } });
    },
  };
}
