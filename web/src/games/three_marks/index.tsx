import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { Fit } from "../../ui/Fit";
import { type Reveal, useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useTable } from "../../ui/table";
import { Bank } from "./Bank";
import { Cards } from "./Cards";
import { useClueDraft } from "./draft";
import { Blank, Clue, Solved } from "./Easel";
import { Gallery, useOutcome } from "./Gallery";
import { Pad, PadTools } from "./Pad";
import { Progress } from "./Progress";
import { useText } from "./text";
import type { Seen, Turn } from "./types.gen";
import "./style.css";

type Answer = { type: "guess"; word: string } | { type: "foul" };

function Screen() {
  const { phase, turns, score } = useTable<Seen>().view.table;
  const text = useText();
  // One step for the guess, and two to take in the answer.
  const reveal = useReveal(turns.length, 3, { pace: 1100 });
  const last = turns.at(-1);
  if (phase === "bank") return <Bank />;
  if (reveal.running && last) return <Revealing turn={last} reveal={reveal} />;
  if (phase !== "over") return <Playing />;
  return (
    <Scene prompt={text.theEnd(score, turns.length)}>
      <Gallery />
    </Scene>
  );
}

function Revealing({ turn, reveal }: { turn: Turn; reveal: Reveal }) {
  const { view, names } = useTable<Seen>();
  const text = useText();
  const told = reveal.step > 0;
  const reader = 1 - turn.sender;
  const verdict = turn.right ? text.right(turn.word) : text.wrong(turn.word);
  return (
    <Scene prompt={told ? verdict : text.says(names[reader] ?? "", turn.guess)} reveal={reveal}>
      <Progress settled={told ? view.table.turns : view.table.turns.slice(0, -1)} />
      <div class="desk">
        <Fit class="sheet">
          <Solved turn={turn} told={told} />
        </Fit>
        <Cards
          cards={turn.cards}
          guess={{ word: turn.guess, seat: reader }}
          answer={told ? turn.word : undefined}
        />
      </div>
    </Scene>
  );
}

function Playing() {
  const { view, names, myTurn, place, play } = useTable<Seen>();
  const { phase, cards, clue, turns, own_word: word, sender, reader } = view.table;
  const text = useText();
  const outcome = useOutcome();
  const draft = useClueDraft();
  const [answer, setAnswer] = useChoice<Answer>();
  const acting = myTurn && place === "phone";
  const drawing = acting && phase === "draw";
  const guessing = acting && phase === "guess";
  const fouled = phase === "draw" && view.table.fouled.length > 0;
  const last = turns.at(-1);
  const senderName = names[sender] ?? "";

  const prompt = () => {
    if (phase === "choose") return acting ? text.choose : text.choosing(senderName);
    if (phase === "draw") return acting ? text.draw(word ?? "") : text.drawing(senderName);
    return acting ? text.guess(senderName) : text.guessing(names[reader] ?? "");
  };
  const sheet = () => {
    if (drawing) return <Pad draft={draft} />;
    if (phase === "guess") return <Clue strokes={clue} />;
    if (phase === "choose")
      return last ? <Solved turn={last} told /> : <Blank busy={false} note={text.opening} />;
    return <Blank busy note={text.noHints} />;
  };
  const pick = (card: string) => {
    if (guessing) setAnswer({ type: "guess", word: card });
    else if (card !== word) play({ type: "choose", word: card });
  };
  return (
    <Scene
      prompt={prompt()}
      news={fouled ? text.fouled(names[reader] ?? "") : phase === "choose" && last && outcome(last)}
      tip={acting && (guessing ? text.guessTip : drawing ? text.drawTip : text.chooseTip)}
      actions={
        (drawing && <PadTools draft={draft} />) ||
        (guessing && <Answering answer={answer} onChange={setAnswer} />)
      }
    >
      <Progress settled={turns} />
      <div class="desk">
        <Fit class="sheet">{sheet()}</Fit>
        <Cards
          cards={cards}
          fresh={
            phase === "choose"
              ? cards.find((card) => last?.cards.includes(card) === false)
              : undefined
          }
          chosen={answer?.type === "guess" ? answer.word : word}
          onPick={acting && !fouled ? pick : undefined}
        />
      </div>
    </Scene>
  );
}

function Answering({
  answer,
  onChange,
}: {
  answer: Answer | null;
  onChange(answer: Answer | null): void;
}) {
  const text = useText();
  const foul = answer?.type === "foul";
  return (
    <div class="tools">
      <Button
        name="foul"
        aria-pressed={foul}
        onClick={() => onChange(foul ? null : { type: "foul" })}
      >
        {text.foul}
      </Button>
      <Confirm move={answer}>
        {!answer ? text.pickCard : foul ? text.callFoul : text.answer}
      </Confirm>
    </div>
  );
}

export default {
  Screen,
  // The sender picks and draws unseen, under one cover for the whole turn.
  needsCover: ({ seat, table }) =>
    seat === table.sender && ["choose", "draw"].includes(table.phase),
  coverKey: ({ table }) => `${table.turns.length} ${table.fouled.length > 0}`,
} satisfies GameScreen<Seen>;
