import { Fit } from "../../ui/Fit";
import { Grid, type Square, sameCell } from "../../ui/Grid";
import { Token } from "../../ui/Token";
import { type Cell, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Lesson } from "./Lesson";
import { FLAT, SIZE } from "./lie";
import { type Growth, Pasture, POND } from "./Pasture";
import type { Seen } from "./types.gen";

interface Props {
  growth: Growth;
  /** The squares that can be picked. */
  open: Cell[];
  chosen?: Cell;
  onPick(cell: Cell): void;
}

/** The board in the hand: the field from above, with a button for each square. */
export function Field({ growth, open, chosen, onPick }: Props) {
  const { view, names, figures, suggested, played } = useTable<Seen>();
  const text = useText("margin-meadow");
  const { counters, meadows, last, barred } = view.table;

  const holding = (cell: Cell): Pick<Square, "label" | "content"> => {
    const here = (other?: Cell | null) => sameCell(cell, other);
    const owner = counters.findIndex((cells) => cells.some(here));
    if (owner >= 0) {
      const inMeadow = meadows[owner]?.cells.some(here);
      const said = [names[owner], inMeadow && text.inMeadow, here(last) && text.lastMove];
      return { label: said.filter(Boolean).join(", ") };
    }
    if (here(POND)) return { label: text.pond };
    if (here(barred)) return { label: text.barred, content: <i class="barred" /> };
    const tried = here(chosen) || here(suggested?.cell) || here(played?.cell);
    return {
      label: text.free,
      content: tried && <Token seat={view.to_act[0] ?? 0} class="tried" />,
    };
  };

  return (
    <Fit class="field-frame sheet">
      <Pasture lie={FLAT} figures={figures} {...growth}>
        <Grid
          size={SIZE}
          label={text.field}
          onPick={onPick}
          square={(cell) => ({
            ...holding(cell),
            enabled: open.some((each) => sameCell(each, cell)),
            chosen: sameCell(cell, chosen) || undefined,
            suggested: sameCell(cell, suggested?.cell),
            played: sameCell(cell, played?.cell),
          })}
        />
      </Pasture>
      <Lesson />
    </Fit>
  );
}
