import { classes } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Confirm } from "../../ui/Confirm";
import { Pick } from "../../ui/Pick";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useTable } from "../../ui/table";
import { Pad } from "./Pad";
import { ONE_TO_FOUR, type Plan, usePlan } from "./plan";
import { Spaces } from "./Spaces";
import { useText } from "./text";
import type { Reveal, Round, Seen } from "./types.gen";
import "./style.css";

const SPACES = ONE_TO_FOUR.length;

function Screen() {
  const { view, names, myTurn } = useTable<Seen>();
  const text = useText();
  const plan = usePlan();
  const { rounds, own_order: ownOrder } = view.table;
  // One step with all cards down, one for each space, and one to take in the round.
  const reveal = useReveal(rounds.length, SPACES + 2, { pace: 1200 });
  const turning = reveal.step <= SPACES;
  const settled = turning ? rounds.slice(0, -1) : rounds;
  const turned = rounds.at(-1)?.reveals.slice(0, reveal.step);
  const latest = turned?.at(-1) ?? settled.at(-1)?.reveals.at(-1);
  // The last round stays on the table until somebody starts on the next.
  const planning = !reveal.running && (myTurn || view.to_act.length === 1);

  const claim = ({ space, cards, owner }: Reveal) =>
    owner === null
      ? text.tied(space, cards[0] ?? 0)
      : text.takes(names[owner] ?? "", space, Math.max(...cards), Math.min(...cards));
  const summary = ({ points }: Round) => {
    const [most, fewest] = [Math.max(...points), Math.min(...points)];
    if (most === fewest) return text.evenRound(rounds.length, most);
    return text.wonRound(names[points.indexOf(most)] ?? "", rounds.length, most, fewest);
  };
  const news = () => {
    if (turning) return turned?.slice(-1).map(claim)[0];
    if (ownOrder && !reveal.running) return text.locked(ownOrder);
    return rounds.slice(-1).map(summary)[0];
  };
  const round = [rounds.length + 1, view.options.rounds] as const;
  const ask = myTurn ? text.lay(...round) : view.to_act.length > 1 && text.bothLay(...round);
  return (
    <Scene
      prompt={reveal.running ? text.showing(rounds.length) : ask}
      news={news()}
      tip={myTurn ? tipFor(plan, rounds.length, text) : text.waitTip}
      scores={latest?.scores ?? [0, 0]}
      reveal={reveal}
      actions={myTurn && <Hand plan={plan} />}
    >
      <Spaces turned={planning ? undefined : turned} plan={plan} />
      <Pad settled={settled} />
    </Scene>
  );
}

function tipFor({ cards }: Plan, played: number, text: ReturnType<typeof useText>): string {
  if (!cards.includes(null)) return text.readyTip;
  if (cards.some(Boolean)) return text.layingTip;
  return played ? text.laterTip : text.firstTip;
}

function Hand({ plan }: { plan: Plan }) {
  const { view, place } = useTable<Seen>();
  const text = useText();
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
              label={space ? text.takeBack(card, space) : text.card(card)}
              onClick={() => plan.toggle(card)}
            >
              <Card seat={view.seat ?? 0} value={card} />
            </Pick>
          );
        })}
      </div>
      <Confirm move={move}>
        {move ? text.lock(move.order) : text.next(plan.cards.indexOf(null) + 1)}
      </Confirm>
    </>
  );
}

export default { Screen } satisfies GameScreen<Seen>;
