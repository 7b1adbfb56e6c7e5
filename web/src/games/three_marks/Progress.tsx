import { classes } from "../../ui/Button";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Seen, Turn } from "./types.gen";

export function Verdict({ right }: { right: boolean }) {
  return (
    <svg class={classes("verdict pop", right && "right")} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="12" />
      <path d={right ? "m6.5 12.5 4 4 7-8.5" : "m8 8 8 8m0-8-8 8"} />
    </svg>
  );
}

export function Progress({ settled }: { settled: Turn[] }) {
  const { best } = useTable();
  const score = settled.filter((turn) => turn.right).length;
  return (
    <div class="progress">
      <Pips settled={settled} />
      <b>
        {best === null
          ? useText("three-marks").points({ count: score })
          : useText("three-marks").pointsAndBest({ count: score, best })}
      </b>
    </div>
  );
}

/** The eight turns, each with the tick or the cross that it earned. */
export function Pips({ settled }: { settled: Turn[] }) {
  const { turns } = useTable<Seen>().view.table.limits;
  const text = useText("three-marks");
  return (
    <span
      class="pips"
      role="img"
      aria-label={text.turnOf({ turn: Math.min(turns, settled.length + 1), of: turns })}
    >
      {Array.from({ length: turns }, (_, index) => {
        const turn = settled[index];
        return (
          <i key={index} class={classes(index === settled.length && "current")}>
            {turn ? <Verdict right={turn.right} /> : index + 1}
          </i>
        );
      })}
    </span>
  );
}
