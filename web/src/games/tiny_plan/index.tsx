import { classes } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Confirm } from "../../ui/Confirm";
import { Fit } from "../../ui/Fit";
import { useMoods } from "../../ui/moods";
import { Pick } from "../../ui/Pick";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useOnTv, useTable } from "../../ui/table";
import { type Text, useText } from "../../ui/text";
import { Demo } from "./Demo";
import { Kitchen } from "./Kitchen";
import { Pad } from "./Pad";
import { Picture } from "./Picture";
import { ONE_TO_FOUR, type Plan, usePlan } from "./plan";
import { moodIn, PACE, SUMMED_UP } from "./raid";
import { Spaces } from "./Spaces";
import type { Reveal, Round, Seen } from "./types.gen";
import "./style.css";
import "./kitchen.css";

function Screen() {
  const { view, names, figures, myTurn, place } = useTable<Seen>();
  const text = useText("tiny-plan");
  const onTv = useOnTv();
  const plan = usePlan();
  const { rounds, own_order: ownOrder } = view.table;
  const reveal = useReveal(rounds.length, SUMMED_UP + 1, { pace: PACE });
  const last = rounds.at(-1);
  const turning = reveal.step < SUMMED_UP;
  const settled = turning ? rounds.slice(0, -1) : rounds;
  const turned = last?.reveals.slice(0, reveal.step);
  const scores = (turned?.at(-1) ?? settled.at(-1)?.reveals.at(-1))?.scores ?? [0, 0];
  const moods = useMoods(reveal.running).map((mood, seat) =>
    reveal.running && last ? moodIn(last, reveal.step, seat) : mood,
  );
  // The last round stays on the table until somebody starts on the next.
  const planning = reveal.running ? plan.cards.some(Boolean) : myTurn || view.to_act.length === 1;
  const shown = planning ? undefined : turned;
  const raiders = figures.map((who, seat) => ({
    who,
    name: names[seat],
    mood: moods[seat],
    score: scores[seat] ?? 0,
    cards:
      shown || !view.to_act.includes(seat)
        ? ONE_TO_FOUR.map((_, index) => shown?.[index]?.cards[seat] ?? null)
        : [],
  }));

  const claim = ({ space, cards, owner }: Reveal) =>
    owner === null
      ? text.tied({ space, card: cards[0] ?? 0 })
      : text.takes({
          name: names[owner] ?? "",
          count: space,
          high: Math.max(...cards),
          low: Math.min(...cards),
        });
  const summary = ({ points }: Round) => {
    const [most, fewest] = [Math.max(...points), Math.min(...points)];
    if (most === fewest) return text.evenRound({ round: rounds.length, each: most });
    return text.wonRound({
      name: names[points.indexOf(most)] ?? "",
      round: rounds.length,
      most,
      fewest,
    });
  };
  const news = () => {
    if (turning) return turned?.slice(-1).map(claim)[0];
    if (ownOrder && !reveal.running) return text.locked({ order: ownOrder.join(", ") });
    return rounds.slice(-1).map(summary)[0];
  };
  const round = { round: rounds.length + 1, rounds: view.options.rounds };
  const ask = myTurn ? text.lay(round) : view.to_act.length > 1 && text.bothLay(round);
  return (
    <Scene
      prompt={reveal.running ? text.showing({ round: rounds.length }) : ask}
      news={news()}
      secret={Boolean(ownOrder) && !reveal.running && "news"}
      tip={myTurn ? tipFor(plan, rounds.length, text) : text.waitTip}
      scores={scores}
      moods={moods}
      reveal={reveal}
      lastRound={rounds.length > 0 && rounds.length + 1 === view.options.rounds}
      cast="own"
      setting={<Picture name="kitchen" class="backdrop" />}
      actions={myTurn && <Hand plan={plan} />}
    >
      {onTv ? (
        <Fit ratio={100 / 48}>
          <Kitchen
            raiders={raiders}
            turned={shown ?? []}
            lit={turning ? shown?.at(-1)?.space : undefined}
            still={place === "glance"}
          />
          <Pad settled={settled} seats={[0, 1]} />
        </Fit>
      ) : (
        <>
          <Spaces turned={shown} plan={plan} moods={moods} />
          <Pad settled={settled} seats={view.seat === 1 ? [0, 1] : [1, 0]} />
        </>
      )}
    </Scene>
  );
}

function tipFor({ cards }: Plan, played: number, text: Text<"tiny-plan">): string {
  if (!cards.includes(null)) return text.readyTip;
  if (cards.some(Boolean)) return text.layingTip;
  return played ? text.laterTip : text.firstTip;
}

function Hand({ plan }: { plan: Plan }) {
  const { view, place } = useTable<Seen>();
  const text = useText("tiny-plan");
  if (place === "replay") return null;
  const move = view.legal_moves.find(({ order }) => order.join() === plan.cards.join());
  return (
    <>
      <div class="hand row centred">
        {ONE_TO_FOUR.map((card) => {
          const space = plan.cards.indexOf(card) + 1;
          return (
            <Pick
              key={card}
              name={`card-${card}`}
              class={classes(space > 0 && "laid")}
              label={space ? text.takeBack({ card, space }) : text.card({ card })}
              onClick={() => plan.toggle(card)}
            >
              <Card seat={view.seat ?? 0} value={card} />
            </Pick>
          );
        })}
      </div>
      <Confirm move={move}>
        {move
          ? text.lock({ order: move.order.join(" · ") })
          : text.next({ space: plan.cards.indexOf(null) + 1 })}
      </Confirm>
    </>
  );
}

export default { Screen, Demo } satisfies GameScreen<Seen>;
