import { Card } from "../../ui/Card";
import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { Pick } from "../../ui/Pick";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useTable } from "../../ui/table";
import { Row } from "./Row";
import { useText } from "./text";
import type { Seen } from "./types.gen";
import "./style.css";

function Screen() {
  const { view, names, myTurn } = useTable<Seen>();
  const text = useText();
  const { rounds, own_bid: ownBid } = view.table;
  // One step with all cards down, one for each card, one for the twins, and one for the chair.
  const reveal = useReveal(rounds.length, view.players + 3, { pace: 750 });
  const settled = reveal.step > view.players + 1 ? rounds : rounds.slice(0, -1);
  const turning = rounds[settled.length];
  const last = settled.at(-1);
  const paired = view.table.pairs.includes(settled.length - 1) ? ` ${text.paired}` : "";
  const outcome =
    last &&
    (last.owner === null
      ? text.staysEmpty(settled.length)
      : text.takes(names[last.owner] ?? "", settled.length, last.cards[last.owner] ?? 0) + paired);
  return (
    <Scene
      prompt={reveal.running ? text.showing(rounds.length) : myTurn && text.pick(rounds.length + 1)}
      news={!turning && (ownBid ? text.yours(ownBid) : outcome)}
      tip={myTurn && (!last ? text.firstTip : last.owner === view.seat ? text.pairTip : text.tip)}
      scores={last?.scores ?? names.map(() => 0)}
      reveal={reveal}
      actions={myTurn && <Hand />}
    >
      <Row settled={settled} turning={turning && { round: turning, faceUp: reveal.step }} />
    </Scene>
  );
}

function Hand() {
  const { view, suggested, played } = useTable<Seen>();
  const text = useText();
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
            label={text.card(card)}
            chosen={card === move?.card}
            suggested={card === suggested?.card}
            played={card === played?.card}
            onClick={() => pick(card)}
          >
            <Card seat={view.seat ?? 0} value={card} />
          </Pick>
        ))}
      </div>
      <Confirm move={move}>{text.play(move?.card ?? null)}</Confirm>
    </>
  );
}

export default { Screen } satisfies GameScreen<Seen>;
