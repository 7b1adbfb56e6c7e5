import { useChoice } from "../ui/drafts";

interface Tap {
  name: string;
  moves: number[];
}

export interface Picking {
  /** The names of the controls that were tapped. */
  taps: string[];
  /** The legal moves that all of them have in common, by index. */
  moves: number[];
  tap(name: string, moves: number[]): void;
  /** Whether a tap on something with these moves would narrow the choice down. */
  narrows(moves: number[]): boolean;
  clear(): void;
}

function inCommon(taps: Tap[]): number[] {
  return (taps[0]?.moves ?? []).filter((move) => taps.every((tap) => tap.moves.includes(move)));
}

/** A tap keeps the earlier ones that go with it. On something that is picked, it starts anew. */
export function usePicking(): Picking {
  const [choice, choose] = useChoice<Tap[]>();
  const latestFirst = choice ?? [];
  const [taps, picked] = [latestFirst.map((tap) => tap.name), inCommon(latestFirst)];
  return {
    taps,
    moves: picked,
    narrows: (moves) =>
      picked.some((move) => moves.includes(move)) && picked.some((move) => !moves.includes(move)),
    tap(name, moves) {
      const kept = [{ name, moves }];
      for (const earlier of taps.includes(name) ? [] : latestFirst) {
        if (inCommon([...kept, earlier]).length > 0) kept.push(earlier);
      }
      choose(kept);
    },
    clear: () => choose(null),
  };
}
