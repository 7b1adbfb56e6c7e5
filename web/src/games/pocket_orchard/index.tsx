import { Confirm } from "../../ui/Confirm";
import { Fit } from "../../ui/Fit";
import { cellName } from "../../ui/Grid";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useTable } from "../../ui/table";
import { Market } from "./Market";
import { Plot } from "./Plot";
import { type Planting, usePlanting } from "./planting";
import { useText } from "./text";
import type { Seen } from "./types.gen";
import "./style.css";

/** The harvest is counted in steps: the bare orchards, then the pairs, then the mixed rows. */
const [PAIRS, ROWS] = [1, 2];
/** The width of a rival's orchard beside one's own, in percent, by the number of rivals. */
const RIVAL_WIDTHS = [0, 35, 30, 22];

function Screen() {
  const { view, names, myTurn, place } = useTable<Seen>();
  const text = useText();
  const { orchards, last } = view.table;
  const reveal = useReveal(view.result ? 1 : 0, ROWS + 1, { pace: 1500 });
  const planting = usePlanting();
  const { fruit, move } = planting;
  const shown = { pairs: reveal.step >= PAIRS, rows: reveal.step >= ROWS };
  const own = view.seat === null ? undefined : orchards[view.seat];
  const planted = own?.tiles.filter(Boolean).length ?? 0;
  const asked = fruit ? text.where[fruit] : text.pickFruit;
  const happened = last
    ? text.planted(names[last.seat] ?? "", last.fruit, cellName(last.cell))
    : false;
  return (
    <Scene
      prompt={
        reveal.running
          ? text.counting[reveal.step]
          : myTurn && place === "phone" && text.turn(names[view.seat ?? 0] ?? "", asked)
      }
      news={planting.refusal ?? happened}
      tip={myTurn && text.tips[Math.min(planted, text.tips.length - 1)]}
      scores={orchards.map((each) =>
        shown.rows ? each.score : shown.pairs ? each.pair_points : 0,
      )}
      reveal={reveal}
      actions={
        myTurn && (
          <Confirm move={move}>
            {move
              ? text.plant(move.fruit, cellName(move.cell))
              : fruit
                ? text.pickSquare
                : text.pickFruit}
          </Confirm>
        )
      }
    >
      <Orchards planting={planting} shown={shown} />
    </Scene>
  );
}

function Orchards({
  planting,
  shown,
}: {
  planting: Planting;
  shown: { pairs: boolean; rows: boolean };
}) {
  const { view, place } = useTable<Seen>();
  const { seat: own, players, result } = view;
  const seats = Array.from(
    { length: players },
    (_, step) => ((result ? 0 : (own ?? 0)) + step) % players,
  );
  const market = !result && <Market planting={planting} />;
  if (own !== null && !result) {
    return (
      <Fit ratio={100 / 113}>
        <div class="beside" style={{ "--rival": `${RIVAL_WIDTHS[players - 1]}cqw` }}>
          <Plot seat={own} shown={shown} planting={planting} />
          <div class="rivals">
            {seats.slice(1).map((seat) => (
              <Plot key={seat} seat={seat} shown={shown} small />
            ))}
          </div>
        </div>
        {market}
      </Fit>
    );
  }
  const columns = place === "tv" ? players : 2;
  const height = Math.ceil(players / columns) * (125 / columns);
  const stall = place === "tv" ? 64 : 100;
  return (
    <Fit ratio={100 / (height + (market ? stall * 0.28 : 0))}>
      <div class="abreast" style={{ "--columns": columns, height: `${height}cqw` }}>
        {seats.map((seat) => (
          <Plot key={seat} seat={seat} shown={shown} />
        ))}
      </div>
      <div style={{ width: `${stall}%`, margin: "auto" }}>{market}</div>
    </Fit>
  );
}

export default { Screen } satisfies GameScreen<Seen>;
