import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { cellName, Grid, type Square, sameCell } from "../../ui/Grid";
import { type Cell, useMark, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { cellAt, Garden, Mound, type Shown, SIZE } from "./Garden";
import { FRUITS, type Planting } from "./planting";
import type { Orchard, Seen } from "./types.gen";

interface Props {
  seat: number;
  shown: Shown;
  /** Given for the orchard that this device plants in. */
  planting?: Planting;
}

/** One player's orchard, to plant in or to look at. */
export function Plot({ seat, shown, planting }: Props) {
  const { view, names } = useTable<Seen>();
  const text = useText("pocket-orchard");
  const { orchards, last } = view.table;
  const orchard = orchards[seat] as Orchard;
  const label = text.orchard({ name: names[seat] ?? "" });
  const picture = { orchard, shown, planted: last?.seat === seat && last };
  if (planting) {
    return (
      <Garden {...picture}>
        <Squares label={label} orchard={orchard} planting={planting} />
      </Garden>
    );
  }
  const tiles = orchard.tiles.flatMap((fruit, index) =>
    fruit ? `${cellName(cellAt(index))} ${text.fruit[fruit]}` : [],
  );
  return (
    <div role="img" aria-label={`${label}: ${tiles.join(", ") || text.empty}`}>
      <Garden {...picture} />
    </div>
  );
}

/** How an orchard's score comes about. */
export function Sum({ orchard, shown }: { orchard: Orchard; shown: Shown }) {
  const text = useText("pocket-orchard");
  return (
    <p class="sum">
      {shown.pairs && <span class="for-pairs">{text.pairs({ points: orchard.pair_points })}</span>}{" "}
      {shown.rows && <span class="for-rows">{text.rows({ points: orchard.row_points })}</span>}
    </p>
  );
}

function Squares(props: { label: string; orchard: Orchard; planting: Planting }) {
  const { label, orchard, planting } = props;
  const { myTurn, place, suggested, played } = useTable<Seen>();
  const text = useText("pocket-orchard");
  const enabled = myTurn && place === "phone";
  const named = useMark("squares")?.cells ?? [];
  const dream = useMark("dream")?.numbers ?? [];
  const square = (cell: Cell): Square => {
    const bed = classes("bed", named.some((each) => sameCell(each, cell)) && "named");
    const wished = FRUITS[dream[cell[0] * SIZE + cell[1]] ?? -1];
    const fruit = orchard.tiles[cell[0] * SIZE + cell[1]];
    if (fruit) return { label: text.fruit[fruit], enabled, class: bed };
    const open = planting.isOpen(cell);
    const gain = planting.gain(cell);
    const marks = {
      chosen: sameCell(cell, planting.cell),
      suggested: sameCell(cell, suggested?.cell),
      played: sameCell(cell, played?.cell),
    };
    const tried =
      (marks.chosen && planting.fruit) ||
      (marks.suggested && suggested?.fruit) ||
      (marks.played && played?.fruit);
    return {
      ...marks,
      label: open ? text.open({ count: gain }) : text.empty,
      enabled,
      class: classes(bed, open && "open"),
      content: (
        <>
          <Mound cell={cell} />
          {tried && <Art name={tried} class="tried" />}
          {!tried && wished && <Art name={wished} class="wished" />}
          {gain > 0 && <b class="gain">+{gain}</b>}
        </>
      ),
    };
  };
  return <Grid size={SIZE} label={label} square={square} onPick={planting.pickCell} />;
}
