import { Card } from "../../ui/Card";
import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { useMoods } from "../../ui/moods";
import { Pick } from "../../ui/Pick";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useMark, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Demo } from "./Demo";
import { Party } from "./Party";
import { Setting } from "./Setting";
import { moodIn, PACE, SCORE, SIT, STEPS } from "./scramble";
import type { Round, Seen } from "./types.gen";
import "./style.css";
import "./runner.css";

function Screen() {
  const { view, names, figures, myTurn, place } = useTable<Seen>();
  const text = useText("last-seat");
  const onTv = useOnTv();
  const { rounds, hands, pairs, own_bid: ownBid } = view.table;
  const reveal = useReveal(rounds.length, STEPS, { pace: PACE });
  const moods = useMoods(reveal.running);
  const marked = useMark("cards")?.numbers;
  const atStake = useMark("chairs")?.numbers;
  const last = rounds.at(-1);
  const scramble = reveal.running && last ? { round: last, step: reveal.step } : undefined;
  const scores = rounds.at(reveal.step >= SCORE ? -1 : -2)?.scores ?? names.map(() => 0);
  const guests = figures.map((who, seat) => ({
    who,
    name: names[seat],
    mood: scramble ? moodIn(scramble, seat) : moods[seat],
    hand: hands[seat] ?? [],
    hasChosen: !view.result && !view.to_act.includes(seat),
    score: onTv ? scores[seat] : undefined,
    marked: seat === view.seat ? undefined : marked,
  }));

  const outcome = ({ owner, cards }: Round) => {
    if (owner === null) return text.staysEmpty({ chair: rounds.length });
    const takes = text.takes({
      name: names[owner] ?? "",
      chair: rounds.length,
      card: cards[owner] ?? 0,
    });
    return pairs.includes(rounds.length - 1) ? `${takes} ${text.paired}` : takes;
  };
  const prompt = () => {
    if (reveal.step < SIT) return text.showing({ chair: rounds.length });
    if (view.result) return reveal.running && text.allPlayed;
    if (myTurn) return text.pick({ chair: rounds.length + 1 });
    return (
      (reveal.running || view.to_act.length === view.players) &&
      text.next({ chair: rounds.length + 1 })
    );
  };
  return (
    <Scene
      prompt={prompt()}
      news={reveal.step >= SIT && (ownBid ? text.yours({ card: ownBid }) : last && outcome(last))}
      secret={Boolean(ownBid) && "news"}
      tip={myTurn && (!last ? text.firstTip : last.owner === view.seat ? text.pairTip : text.tip)}
      scores={scores}
      moods={guests.map(({ mood }) => mood)}
      reveal={reveal}
      lastRound={hands[0]?.length === 1}
      cast="own"
      setting={<Setting music={!reveal.running && !view.result} />}
      actions={myTurn && <Hand />}
    >
      <div class="dance-floor">
        {!onTv && <Setting />}
        <Party
          {...{ guests, pairs, scramble, atStake }}
          settled={scramble ? rounds.slice(0, -1) : rounds}
          still={place === "glance"}
        />
      </div>
    </Scene>
  );
}

function Hand() {
  const { view, suggested, played } = useTable<Seen>();
  const text = useText("last-seat");
  const [picked, pick] = useChoice<number>();
  const moves = view.legal_moves;
  const move = moves.length === 1 ? moves[0] : moves.find(({ card }) => card === picked);
  return (
    <>
      <div class="hand row centred">
        {moves.map(({ card }) => (
          <Pick
            key={card}
            name={`card-${card}`}
            label={text.card({ card })}
            chosen={card === move?.card}
            suggested={card === suggested?.card}
            played={card === played?.card}
            onClick={() => pick(card)}
          >
            <Card seat={view.seat ?? 0} value={card} />
          </Pick>
        ))}
      </div>
      <Confirm move={move}>{move ? text.play(move) : text.pickCard}</Confirm>
    </>
  );
}

export default { Screen, Demo } satisfies GameScreen<Seen>;
