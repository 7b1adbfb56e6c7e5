import { Confirm } from "../../ui/Confirm";
import { cellName } from "../../ui/Grid";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useTable } from "../../ui/table";
import { Orchards } from "./Orchards";
import { usePlanting } from "./planting";
import { useText } from "./text";
import type { Orchard, Seen } from "./types.gen";
import "./style.css";

/** The harvest is counted in steps: the bare orchards, then the pairs, then the mixed rows. */
const [PAIRS, ROWS] = [1, 2];

function Screen() {
  const { view, names, myTurn, place, suggested } = useTable<Seen>();
  const text = useText();
  const { orchards } = view.table;
  const reveal = useReveal(view.result ? 1 : 0, ROWS + 1, { pace: 1500 });
  const planting = usePlanting();
  const { fruit, move } = planting;
  const shown = { pairs: reveal.step >= PAIRS, rows: reveal.step >= ROWS };
  const own = view.seat === null ? undefined : orchards[view.seat];
  const planted = own?.tiles.filter(Boolean).length ?? 0;
  const asked = fruit ? text.where[fruit] : text.pickFruit;
  const happened = useNews(reveal.running);
  return (
    <Scene
      prompt={
        reveal.running
          ? text.counting[reveal.step]
          : myTurn && place === "phone" && text.turn(names[view.seat ?? 0] ?? "", asked)
      }
      news={planting.refusal ?? happened}
      tip={myTurn && !suggested && text.tips[Math.min(planted, text.tips.length - 1)]}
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

function useNews(counting: boolean): string | false {
  const { view, names } = useTable<Seen>();
  const text = useText();
  const { orchards, last } = view.table;
  if (!last) return false;
  if (!view.result || counting)
    return text.planted(names[last.seat] ?? "", last.fruit, cellName(last.cell));
  const seat = view.seat ?? view.result.winners[0] ?? 0;
  const { pair_points: pairs, row_points: rows } = orchards[seat] as Orchard;
  return text.harvested(names[seat] ?? "", pairs, rows);
}

export default { Screen } satisfies GameScreen<Seen>;
