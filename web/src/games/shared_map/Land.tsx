import { classes } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { Grid, type Square, sameCell } from "../../ui/Grid";
import { type Cell, useMark, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { type Chart, Island, LANDMARKS, Picture } from "./Island";
import { Pointers } from "./Pointers";
import { Highlight, SIZE, Strokes } from "./Route";
import { cellsOf, type Sketch } from "./sketch";
import type { Seen } from "./types.gen";

const among = (cells: Cell[], cell: Cell) => cells.some((each) => sameCell(each, cell));

/** The map in the hand. A tap points at a square for everyone, and on one's turn also picks it. */
export function Land({ chart, sketch }: { chart: Chart; sketch: Sketch }) {
  const { view, myTurn, place, point } = useTable<Seen>();
  const text = useText("shared-map");
  const { phase, route, segments_left: left } = view.table;
  const advised = useMark("route")?.cells;
  const takesTaps = place === "phone" && !view.result;
  const square = useSquares(sketch, chart.shortest ?? [], takesTaps);
  const tap = (cell: Cell) => {
    point(cell);
    if (myTurn) sketch.pick(cell);
  };
  return (
    <Fit ratio={100 / 108} class="sea-chart sheet">
      <Island {...chart} plan={sketch.planning ? undefined : chart.plan} still>
        {advised && <Highlight key={advised.join()} route={advised} stretch={1} kind="advised" />}
        <Grid size={SIZE} label={text.map} square={square} onPick={takesTaps ? tap : undefined} />
        {phase === "route" && (
          <Strokes
            route={[...route, ...sketch.cells]}
            from={route.length - 1}
            stretch={1}
            kind={sketch.planning ? "planned" : "sketched"}
          />
        )}
        {!view.result && <Pointers />}
      </Island>
      {chart.shortest ? <Key /> : <Segments left={left} limit={view.options.limit} />}
    </Fit>
  );
}

function useSquares(sketch: Sketch, shortest: Cell[], takesTaps: boolean): (cell: Cell) => Square {
  const { view, names, suggested, played } = useTable<Seen>();
  const text = useText("shared-map");
  const { phase, landmarks, destination, route, plan } = view.table;
  const pieces: Record<string, string | undefined> = {
    landmark: LANDMARKS[view.seat ?? 0],
    start: "home",
    destination: "flag",
  };
  return (cell) => {
    const owner = landmarks.findIndex((each) => sameCell(each, cell));
    const [open, chosen] = [sketch.isOpen(cell), among(sketch.cells, cell)];
    const tried = chosen && pieces[phase];
    const said = [
      owner >= 0 && text.landmark({ name: names[owner] ?? "" }),
      sameCell(cell, route[0]) && text.start,
      sameCell(cell, destination) && text.destination,
      route.length > 1 &&
        among(route, cell) &&
        (sameCell(cell, route.at(-1)) ? text.end : text.visited),
      among(plan?.cells ?? [], cell) && text.inPlan,
      among(shortest, cell) && text.onShortest,
      open && text.open,
    ];
    return {
      label: said.filter(Boolean).join(", ") || text.empty,
      enabled: takesTaps,
      class: classes(open && "open"),
      chosen: chosen && !sketch.planning,
      suggested: sameCell(cell, cellsOf(suggested)[0]),
      played: among(cellsOf(played), cell),
      content: tried && <Picture name={tried} class="tried" />,
    };
  };
}

function Segments({ left, limit }: { left: number; limit: number }) {
  return (
    <p class={classes("map-foot", left <= 3 && "few")}>
      <span class="tally">
        {Array.from({ length: limit }, (_, index) => (
          <i key={index} class={classes(index >= left && "spent")} />
        ))}
      </span>
      {useText("shared-map").left({ count: left })}
    </p>
  );
}

/** Which line is which, at the end. */
export function Key() {
  const { drawn_by: drawn, shortest } = useTable<Seen>().view.table;
  const text = useText("shared-map");
  return (
    <p class="map-foot">
      <span class="key-own">{text.ownRoute({ length: drawn.length })}</span>
      <span class="key-best">{text.bestRoute({ length: shortest ?? 0 })}</span>
    </p>
  );
}
