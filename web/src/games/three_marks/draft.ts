import { useState } from "preact/hooks";
import { useDraft } from "../../ui/drafts";
import { useTable } from "../../ui/table";
import { forSending, type Stroke } from "./strokes";
import type { Seen } from "./types.gen";

export interface Draft {
  strokes: Stroke[];
  /** Whether the sender has said "done", and only the deliberate tap is left. */
  done: boolean;
  setDone(done: boolean): void;
  add(stroke: Stroke): void;
  undo(): void;
  clear(): void;
}

/** The clue that is being drawn. It outlives a reload and a change of word. */
export function useClueDraft(): Draft {
  const { turns, limits } = useTable<Seen>().view.table;
  const [strokes, keep] = useDraft<Stroke[]>(`clue ${turns.length}`, []);
  const [done, setDone] = useState(false);
  const change = (next: Stroke[]) => {
    keep(next);
    setDone(false);
  };
  return {
    strokes,
    done: done && strokes.length > 0,
    setDone,
    add: (stroke) => change([...strokes, forSending(stroke, limits.points / limits.strokes)]),
    undo: () => change(strokes.slice(0, -1)),
    clear: () => change([]),
  };
}
