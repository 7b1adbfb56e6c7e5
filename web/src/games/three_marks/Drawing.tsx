import { useEffect, useState } from "preact/hooks";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { prefersStillness } from "../../ui/timing";
import { Ink, useInkSteps } from "./Ink";
import { Prop } from "./Scenery";
import { inWords, shapeOf } from "./shapes";
import { lengthOf, type Stroke } from "./strokes";
import type { Seen } from "./types.gen";

/** In milliseconds. */
const [PAUSE, QUICKEST, SLOWEST] = [220, 200, 1100];
const UNITS_PER_MILLISECOND = 1.6;

interface Props {
  strokes: Stroke[];
  /** Whether it draws itself, stroke by stroke, when it appears. */
  replays?: boolean;
}

/** A drawing with no strokes is one that the host has blanked. A curtain hangs over it. */
export function Drawing({ strokes, replays }: Props) {
  const { canvas } = useTable<Seen>().view.table.limits;
  const label = useDescription(strokes);
  if (strokes.length > 0)
    return <Sketch strokes={strokes} replays={replays} side={canvas} label={label} />;
  return (
    <div class="drawing veiled" role="img" aria-label={label}>
      <Prop name="veil" />
    </div>
  );
}

export function Sketch({
  strokes,
  replays = false,
  side,
  label,
}: Props & { side: number; label: string }) {
  const shares = useReplay(strokes, replays);
  const current = shares.findIndex((share) => share < 1);
  const stroke = strokes[current];
  return (
    <>
      <svg class="drawing" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={label}>
        {strokes.map((each, index) => (
          <Ink key={index} stroke={each} index={index} share={shares[index]} />
        ))}
      </svg>
      {stroke && <Pencil stroke={stroke} share={shares[current] ?? 0} side={side} />}
    </>
  );
}

/** It rides on the tip of the stroke that is being drawn. */
function Pencil({ stroke, share, side }: { stroke: Stroke; share: number; side: number }) {
  const steps = useInkSteps(stroke);
  const [x = 0, y = 0] = steps[Math.floor(steps.length * share)] ?? [];
  // The picture is a quarter as wide as the drawing.
  const transform = `translate(${(400 * x) / side}%, ${(400 * y) / side}%)`;
  return (
    <div class="pencil" style={{ transform }}>
      <Prop name="pencil" />
    </div>
  );
}

export function useDescription(strokes: Stroke[]): string {
  const { canvas } = useTable<Seen>().view.table.limits;
  const text = useText("three-marks");
  const described = strokes.map((stroke, index) =>
    inWords(index + 1, shapeOf(stroke, canvas), text),
  );
  return described.join(" ") || text.veiled;
}

/** How much of each stroke has been drawn by now. */
function useReplay(strokes: Stroke[], replays: boolean): number[] {
  const [elapsed, setElapsed] = useState(replays && !prefersStillness() ? 0 : Infinity);
  let clock = 0;
  const shares = strokes.map((stroke) => {
    const takes = Math.min(SLOWEST, QUICKEST + lengthOf(stroke) / UNITS_PER_MILLISECOND);
    clock += PAUSE + takes;
    return Math.min(1, Math.max(0, 1 + (elapsed - clock) / takes));
  });
  useEffect(() => {
    if (elapsed > 0) return;
    const began = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const passed = performance.now() - began;
      setElapsed(passed);
      if (passed < clock) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return shares;
}
