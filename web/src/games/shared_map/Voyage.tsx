import { classes } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { cellName } from "../../ui/Grid";
import { Shrink } from "../../ui/Shrink";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { type Chart, Island, LANDMARKS, Picture, WIDE } from "./Island";
import { Key } from "./Land";
import { Pointers } from "./Pointers";
import type { Seen } from "./types.gen";

/** The board on a TV: the crew's boats, the island, and the pencil that is being used up. */
export function Voyage({ chart, over }: { chart: Chart; over: boolean }) {
  const { view, place } = useTable<Seen>();
  const text = useText("shared-map");
  const { route, segments_left: left } = view.table;
  return (
    <>
      <div class="voyage">
        {place === "tv" && !over && <Crew chart={chart} />}
        <Fit ratio={WIDE}>
          <div role="img" aria-label={[text.map, ...route.map(cellName)].join(", ")}>
            <Island {...chart} stretch={WIDE} still={place !== "tv"}>
              {place === "tv" && !view.result && <Pointers />}
            </Island>
          </div>
        </Fit>
        {!over && <Stub left={left} limit={view.options.limit} />}
      </div>
      {over && <Key />}
    </>
  );
}

function Crew({ chart }: { chart: Chart }) {
  const { view, names } = useTable<Seen>();
  return (
    <ul class="crew" style={{ "--boats": Math.max(view.players, 4) }}>
      {names.map((name, seat) => (
        <li key={seat} class={classes(view.to_act.includes(seat) && "on-turn")}>
          <div class="aboard">
            <Token seat={seat} mood={chart.moods[seat]} />
            {view.to_act.includes(seat) ? (
              <Picture key="pencil" name="pencil" class="pop" />
            ) : (
              <Picture name={LANDMARKS[seat] ?? ""} />
            )}
            {view.table.visited[seat] && <i class="tick pop" />}
          </div>
          <Shrink class="hull" of={name}>
            <bdi>{name}</bdi>
          </Shrink>
        </li>
      ))}
    </ul>
  );
}

/** The pencil is as long as the segments that are left. */
export function Stub({ left, limit }: { left: number; limit: number }) {
  const text = useText("shared-map");
  return (
    <div class={classes("stub", left <= 3 && "few")} style={{ "--used": 1 - left / limit }}>
      <div class="stub-shaft">
        <Picture name="long-pencil" />
      </div>
      <Picture name="pencil-tip" class="stub-tip" />
      <p>
        <b key={left} class="pop">
          {left}
        </b>{" "}
        {text.segmentsLeft({ count: left })}
      </p>
    </div>
  );
}

export function Sea() {
  return (
    <>
      <Picture name="sea" class="scenery" />
      <Picture name="serpent" class="serpent" />
    </>
  );
}
