import type { Mood } from "../../folk/Folk";
import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { cellName } from "../../ui/Grid";
import { useMoods } from "../../ui/moods";
import { Shrink } from "../../ui/Shrink";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { standing, TILTED } from "./lie";
import { type Growth, Pasture } from "./Pasture";
import { Sum, Tally } from "./Tally";
import type { Meadow, Seen } from "./types.gen";

interface Props {
  growth: Growth;
  /** As much of each meadow as has been counted. */
  counted: Meadow[];
  moods: (Mood | false)[];
  counting: boolean;
}

/** The board on a TV: the field lies in the landscape, between its two farmers. */
export function Farm({ growth, counted, moods, counting }: Props) {
  const { view, names, figures, place } = useTable<Seen>();
  const text = useText("margin-meadow");
  const usual = useMoods(counting);
  const { counters, barred } = view.table;
  const over = view.result && !counting;
  const held = counters.map((cells, seat) => `${names[seat]}: ${cells.map(cellName).join(", ")}`);
  const [left, right] = counted.map(
    (meadow, seat) =>
      place === "tv" &&
      !over && <Farmer seat={seat} meadow={meadow} mood={moods[seat] || usual[seat]} />,
  );
  return (
    <>
      <div class="farm">
        {left}
        <Fit ratio={TILTED.width / TILTED.height}>
          <div role="img" aria-label={[text.field, ...held].join(". ")}>
            <Pasture lie={TILTED} figures={figures} {...growth}>
              {barred && <i class="barred" style={standing(TILTED, barred)} />}
            </Pasture>
          </div>
        </Fit>
        {right}
      </div>
      {over && place === "tv" && <Tally meadows={counted} />}
    </>
  );
}

function Farmer({ seat, meadow, mood }: { seat: number; meadow: Meadow; mood?: Mood }) {
  const { view, names } = useTable<Seen>();
  const text = useText("margin-meadow");
  return (
    <div class={classes(`farmer side-${seat}`, view.to_act.includes(seat) && "on-turn")}>
      <Token seat={seat} mood={mood} />
      <Shrink class="farmer-name" of={names[seat]}>
        <bdi>{names[seat]}</bdi>
      </Shrink>
      <div class="signboard">
        <b key={meadow.score} class="total pop" aria-hidden="true">
          {meadow.score}
        </b>
        <span class="unseen">{text.points({ count: meadow.score })}</span>
        <Sum meadow={meadow} />
      </div>
    </div>
  );
}

export function Countryside() {
  return (
    <>
      <Art name="countryside" class="scenery" />
      <Art name="sheep" class="sheep" />
    </>
  );
}
