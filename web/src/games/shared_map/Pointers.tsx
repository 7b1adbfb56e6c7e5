import { useDescribed } from "../../ui/announce";
import { classes } from "../../ui/Button";
import { cellName, sameCell } from "../../ui/Grid";
import { Token } from "../../ui/Token";
import { type Cell, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { onto } from "./Island";
import { SIZE } from "./Route";
import type { Board, Seen } from "./types.gen";

function latestMark(table: Board): [seat?: number, cell?: Cell] {
  const { landmarks, route, destination, drawn_by: drawn } = table;
  if (drawn.length > 0) return [drawn.at(-1), route.at(-1)];
  return route[0] ? [0, destination ?? route[0]] : [landmarks.length - 1, landmarks.at(-1)];
}

/** The squares that people point at. */
export function Pointers() {
  const { pointers: all, view } = useTable<Seen>();
  const text = useText("shared-map");
  const onTv = useOnTv();
  // Picking a square also points at it. Once the move is made, that would only hide it.
  const [mover, marked] = latestMark(view.table);
  const pointers = all.filter(({ seat, cell }) => seat !== mover || !sameCell(cell, marked));
  const latest = pointers.at(-1);
  useDescribed(latest && text.points({ name: latest.name, cell: cellName(latest.cell) }));
  return (
    <div aria-hidden="true">
      {pointers.map(({ name, seat, cell }, index) => (
        <div
          key={name}
          class={classes("spot pointer", cell[1] < SIZE / 2 ? "rightwards" : "leftwards")}
          style={{
            transform: onto(cell),
            "--earlier": pointers.slice(0, index).filter((each) => sameCell(each.cell, cell))
              .length,
          }}
        >
          <span class="name pop">
            {seat !== null && <Token seat={seat} />}
            {(seat === null || !onTv) && <bdi>{name}</bdi>}
          </span>
        </div>
      ))}
    </div>
  );
}
