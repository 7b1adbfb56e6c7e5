import { Art } from "../../ui/Art";
import { useAnnouncement } from "../../ui/announce";
import { classes } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { cellName, Grid, type Square, sameCell } from "../../ui/Grid";
import { Token } from "../../ui/Token";
import { type Cell, useTable } from "../../ui/table";
import { Route, SIZE, shortestRoute } from "./Route";
import { cellsOf, type Sketch } from "./sketch";
import { useText } from "./text";
import type { Seen } from "./types.gen";

/** Each seat's landmark, as in the paper kit. */
const LANDMARKS = ["lighthouse", "castle", "fir", "tent", "mountain", "windmill"];
const LINES = Array.from({ length: SIZE }, (_, index) => index);

const among = (cells: Cell[], cell: Cell) => cells.some((each) => sameCell(each, cell));

/** The map. A tap points at a square for everyone, and on one's turn also picks it. */
export function Land({ sketch, showsBest }: { sketch: Sketch; showsBest: boolean }) {
  const { view, myTurn, place, point } = useTable<Seen>();
  const text = useText();
  const square = useSquares(sketch);
  const tap = (cell: Cell) => {
    point(cell);
    if (myTurn) sketch.pick(cell);
  };
  return (
    <Fit ratio={100 / 108} class="sheet">
      <div class="letters" aria-hidden="true">
        {LINES.map((column) => (
          <span key={column}>{cellName([0, column])[0]}</span>
        ))}
      </div>
      <div class="numbers" aria-hidden="true">
        {LINES.map((row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
      <div class="land">
        <Grid
          size={SIZE}
          label={text.map}
          square={square}
          onPick={place === "phone" ? tap : undefined}
        />
        <Route sketch={sketch} showsBest={showsBest} />
        <Pointers />
      </div>
      {showsBest ? (
        <Key />
      ) : (
        <Segments left={view.table.segments_left} limit={view.options.limit} />
      )}
    </Fit>
  );
}

function useSquares(sketch: Sketch): (cell: Cell) => Square {
  const { view, names, place, suggested, played } = useTable<Seen>();
  const text = useText();
  const { phase, landmarks, visited, destination, route, plan } = view.table;
  const best = shortestRoute(view);
  const pieces: Record<string, string | undefined> = {
    landmark: LANDMARKS[view.seat ?? 0],
    start: "home",
    destination: "flag",
  };
  return (cell) => {
    const owner = landmarks.findIndex((each) => sameCell(each, cell));
    const [isStart, isGoal] = [sameCell(cell, route[0]), sameCell(cell, destination)];
    const piece = isStart ? pieces.start : isGoal ? pieces.destination : LANDMARKS[owner];
    const [open, chosen] = [sketch.isOpen(cell), among(sketch.cells, cell)];
    const tried = chosen && pieces[phase];
    const said = [
      owner >= 0 && text.landmark(names[owner] ?? ""),
      isStart && text.start,
      isGoal && text.destination,
      route.length > 1 &&
        among(route, cell) &&
        (sameCell(cell, route.at(-1)) ? text.end : text.visited),
      among(plan?.cells ?? [], cell) && text.inPlan,
      among(best, cell) && text.onShortest,
      open && text.open,
    ];
    return {
      label: said.filter(Boolean).join(", ") || text.empty,
      enabled: place === "phone",
      class: classes(cell.some((line) => line % (SIZE - 1) === 0) && "edge", open && "open"),
      chosen: chosen && !sketch.planning,
      suggested: sameCell(cell, cellsOf(suggested)[0]),
      played: among(cellsOf(played), cell),
      content: (
        <>
          {piece && <Art key={piece} name={piece} class="piece drop" />}
          {tried && <Art name={tried} class="piece tried" />}
          {owner >= 0 && <Token seat={owner} />}
          {visited[owner] && <i class="tick pop" />}
        </>
      ),
    };
  };
}

function latestMark(table: Seen["table"]): [seat?: number, cell?: Cell] {
  const { landmarks, route, destination, drawn_by: drawn } = table;
  if (drawn.length > 0) return [drawn.at(-1), route.at(-1)];
  return route[0] ? [0, destination ?? route[0]] : [landmarks.length - 1, landmarks.at(-1)];
}

function Pointers() {
  const { pointers: all, view } = useTable<Seen>();
  // Picking a square also points at it. Once the move is made, that would only hide it.
  const [mover, marked] = latestMark(view.table);
  const pointers = all.filter(({ seat, cell }) => seat !== mover || !sameCell(cell, marked));
  const text = useText();
  const latest = pointers.at(-1);
  useAnnouncement(latest && text.points(latest.name, cellName(latest.cell)));
  return (
    <div class="pointers" aria-hidden="true">
      {pointers.map(({ name, seat, cell }, index) => (
        <div
          key={`${name} ${cell}`}
          class={classes("pointer pop", cell[1] < SIZE / 2 ? "rightwards" : "leftwards")}
          style={{
            gridArea: `${cell[0] + 1} / ${cell[1] + 1}`,
            "--earlier": pointers.slice(0, index).filter((each) => sameCell(each.cell, cell))
              .length,
          }}
        >
          <span class="name">
            {seat !== null && <Token seat={seat} />}
            <bdi>{name}</bdi>
          </span>
        </div>
      ))}
    </div>
  );
}

function Segments({ left, limit }: { left: number; limit: number }) {
  return (
    <p class={classes("map-foot", left <= 3 && "few")}>
      <span class="tally">
        {Array.from({ length: limit }, (_, index) => (
          <i key={index} class={classes(index >= left && "spent")} />
        ))}
      </span>
      {useText().left(left)}
    </p>
  );
}

function Key() {
  const { drawn_by: drawn, shortest } = useTable<Seen>().view.table;
  const text = useText();
  return (
    <p class="map-foot">
      <span class="key-own">{text.ownRoute(drawn.length)}</span>
      <span class="key-best">{text.bestRoute(shortest ?? 0)}</span>
    </p>
  );
}
