import { useChoice } from "../ui/drafts";

interface Picked {
  /** The names of the controls that were tapped. */
  taps: string[];
  /** The legal moves that all of them have in common, by index. */
  moves: number[];
}

export interface Picking extends Picked {
  tap(name: string, moves: number[]): void;
  /** Whether a tap on something with these moves would narrow the choice down. */
  narrows(moves: number[]): boolean;
  clear(): void;
}

/** A tap picks a piece's moves. Another narrows them down if it can, and otherwise starts anew. */
export function usePicking(): Picking {
  const [choice, choose] = useChoice<Picked>();
  const picked = choice ?? { taps: [], moves: [] };
  const shared = (moves: number[]) => picked.moves.filter((move) => moves.includes(move));
  const narrows = (moves: number[]) => ![0, picked.moves.length].includes(shared(moves).length);
  return {
    ...picked,
    narrows,
    tap(name, moves) {
      if (narrows(moves)) choose({ taps: [...picked.taps, name], moves: shared(moves) });
      else choose({ taps: [name], moves });
    },
    clear: () => choose(null),
  };
}
