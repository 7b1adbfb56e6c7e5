import { Fit } from "../../ui/Fit";
import { useTable } from "../../ui/table";
import { Market } from "./Market";
import { Plot, type Shown } from "./Plot";
import type { Planting } from "./planting";
import type { Seen } from "./types.gen";

/** The width of a rival's orchard beside one's own, in percent, by the number of rivals. */
const RIVAL_WIDTHS = [0, 31, 28, 24];
/** Heights for a width of 1, with a margin. */
const [PLOT_HEIGHT, MARKET_HEIGHT] = [1.25, 0.28];

/** A player sees their own orchard large. Spectators, and everyone at the end, see all alike. */
export function Orchards({ planting, shown }: { planting: Planting; shown: Shown }) {
  const { view, place } = useTable<Seen>();
  const { seat: own, players, result } = view;
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const market = !result && <Market planting={planting} />;
  if (own !== null && !result) {
    const rival = RIVAL_WIDTHS[players - 1] ?? 0;
    const height = (98 - rival) * PLOT_HEIGHT;
    return (
      <Fit ratio={100 / (height + 100 * MARKET_HEIGHT)}>
        <div class="beside" style={{ "--rival": `${rival}cqw`, height: `${height}cqw` }}>
          <Plot seat={own} shown={shown} planting={planting} />
          <div class="rivals">
            {[...seats.slice(own + 1), ...seats.slice(0, own)].map((seat) => (
              <Plot key={seat} seat={seat} shown={shown} small />
            ))}
          </div>
        </div>
        {market}
      </Fit>
    );
  }
  const columns = place === "tv" ? players : 2;
  const height = (Math.ceil(players / columns) * 100 * PLOT_HEIGHT) / columns;
  const stall = place === "tv" ? 20 * players : 100;
  return (
    <Fit ratio={100 / (height + (market ? stall * MARKET_HEIGHT : 0))}>
      <div class="abreast" style={{ "--columns": columns, height: `${height}cqw` }}>
        {seats.map((seat) => (
          <Plot key={seat} seat={seat} shown={shown} />
        ))}
      </div>
      <div style={{ width: `${stall}%`, margin: "auto" }}>{market}</div>
    </Fit>
  );
}
