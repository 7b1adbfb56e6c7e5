import type { Mood } from "../../folk/Folk";
import { Confirm } from "../../ui/Confirm";
import { cellName, sameCell } from "../../ui/Grid";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { useAfter } from "../../ui/timing";
import { Demo } from "./Demo";
import { SIZE } from "./Garden";
import { Orchards } from "./Orchards";
import { usePlanting } from "./planting";
import type { Board, Orchard, Seen } from "./types.gen";
import { Autumn, Valley } from "./Valley";
import "./style.css";
import "./valley.css";

/** The harvest is counted in steps: the bare orchards, then the pairs, then the mixed rows. */
const [PAIRS, ROWS] = [1, 2];
const REACTION_TIME = 2400;

function Screen() {
  const { view, myTurn, place, suggested } = useTable<Seen>();
  const text = useText("pocket-orchard");
  const onTv = useOnTv();
  const { orchards } = view.table;
  const reveal = useReveal(view.result ? 1 : 0, ROWS + 1, { pace: 950 });
  const planting = usePlanting();
  const { fruit, move } = planting;
  const shown = { pairs: reveal.step >= PAIRS, rows: reveal.step >= ROWS };
  const scores = orchards.map((each) =>
    shown.rows ? each.score : shown.pairs ? each.pair_points : 0,
  );
  const planted = (seat: number) => orchards[seat]?.tiles.filter(Boolean).length ?? 0;
  const asked = fruit ? text.where[fruit] : text.pickFruit;
  const happened = useNews();
  const reactions = useReactions();
  // While counting, whoever is ahead so far rejoices.
  const moods = reveal.running
    ? scores.map((score) => shown.pairs && score === Math.max(...scores) && "delighted")
    : reactions;
  return (
    <Scene
      prompt={reveal.running ? text.counting[reveal.step] : myTurn && place === "phone" && asked}
      news={planting.refusal ?? (!reveal.running && happened)}
      tip={
        myTurn && !suggested && text.tips[Math.min(planted(view.seat ?? 0), text.tips.length - 1)]
      }
      scores={scores}
      steady
      moods={moods}
      reveal={reveal}
      lastRound={planted(view.players - 1) === SIZE * SIZE - 1}
      cast="own"
      setting={<Autumn />}
      actions={
        myTurn && (
          <Confirm move={move}>
            {move
              ? text.plant[move.fruit]({ cell: cellName(move.cell) })
              : fruit
                ? text.pickSquare
                : text.pickFruit}
          </Confirm>
        )
      }
    >
      {onTv ? (
        <Valley shown={shown} scores={scores} moods={moods} counting={reveal.running} />
      ) : (
        <Orchards planting={planting} shown={shown} />
      )}
    </Scene>
  );
}

/** The last move, with the pairs and the mixed row that its fruit is part of. */
function lastYield({ orchards, last }: Board) {
  if (!last) return undefined;
  const { pairs, mixed_rows: rows } = orchards[last.seat] as Orchard;
  return {
    ...last,
    pairs: pairs.filter((pair) => pair.some((cell) => sameCell(cell, last.cell))).length,
    mixed: rows.includes(last.cell[0]),
  };
}

function useReactions(): (Mood | false)[] {
  const { table, result } = useTable<Seen>().view;
  const last = lastYield(table);
  const isStale = useAfter(REACTION_TIME, `${last?.seat} ${last?.cell}`);
  if (!last || isStale || result) return [];
  return table.orchards.map((_, seat) => {
    if (seat === last.seat) return last.mixed || last.pairs ? "delighted" : "done";
    return last.mixed && "dismayed";
  });
}

function useNews(): string {
  const { view, names } = useTable<Seen>();
  const text = useText("pocket-orchard");
  const last = lastYield(view.table);
  if (!last) return text.opens;
  if (view.result) {
    const seat = view.seat ?? view.result.winners[0] ?? 0;
    const { pair_points: pairs, row_points: rows } = view.table.orchards[seat] as Orchard;
    return text.harvested({ name: names[seat] ?? "", pairs, rows });
  }
  const planted = text.planted[last.fruit]({
    name: names[last.seat] ?? "",
    cell: cellName(last.cell),
  });
  if (last.mixed) return `${text.mixed} ${planted}`;
  return last.pairs ? `${text.paired({ count: last.pairs })} ${planted}` : planted;
}

export default { Screen, Demo } satisfies GameScreen<Seen>;
