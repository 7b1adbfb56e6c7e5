import { Button, classes } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { Fit } from "../../ui/Fit";
import { useMoods } from "../../ui/moods";
import type { Reveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Cards } from "./Cards";
import { useClueDraft } from "./draft";
import { useNarration } from "./narration";
import { Pad, PadTools } from "./Pad";
import { Progress } from "./Progress";
import { Easel, Prop } from "./Scenery";
import { AtWork, Clue, Solved, Untouched } from "./Sheets";
import { Standing, Studio } from "./Studio";
import type { Seen } from "./types.gen";

type Answer = { type: "guess"; word: string } | { type: "foul" };

/** The reveal's steps, after the guess has been said. */
const [TOLD, SCORED] = [1, 2];

/** One of the eight turns, from the choice of a word to the reveal. */
export function Round({ reveal }: { reveal: Reveal }) {
  const { view, myTurn, place, practice, play } = useTable<Seen>();
  const { phase, cards, clue, turns, own_word: word, sender, limits } = view.table;
  const text = useText("three-marks");
  const onTv = useOnTv();
  const draft = useClueDraft();
  const [answer, setAnswer] = useChoice<Answer>();
  const last = turns.at(-1);
  const revealed = reveal.running ? last : undefined;
  const told = reveal.step >= TOLD;
  const acting = myTurn && place === "phone" && !revealed;
  const drawing = acting && phase === "draw";
  const guessing = acting && phase === "guess";
  const unseen = phase === "draw" && !revealed;
  const fouled = unseen && view.table.fouled.length > 0;
  const settled = reveal.step >= SCORED ? turns : turns.slice(0, -1);
  const moods = useMoods(reveal.running).map((usual) =>
    revealed && told ? (revealed.right ? "delighted" : "dismayed") : usual,
  );
  const solved = revealed ?? (phase === "choose" ? last : undefined);

  const sheet = () => {
    if (solved) return <Solved turn={solved} told={told} />;
    if (drawing) return <Pad draft={draft} />;
    if (phase === "guess") return <Clue strokes={clue} />;
    return unseen ? <AtWork seat={sender} /> : <Untouched />;
  };
  const pick = (card: string) => {
    if (guessing) setAnswer({ type: "guess", word: card });
    else if (card !== word) play({ type: "choose", word: card });
  };
  const faceUp = revealed ? (
    <Cards
      cards={revealed.cards}
      guess={{ word: revealed.guess, seat: 1 - revealed.sender }}
      answer={told ? revealed.word : undefined}
    />
  ) : (
    <Cards
      cards={cards}
      fresh={solved && cards.find((card) => !solved.cards.includes(card))}
      chosen={answer?.type === "guess" ? answer.word : word}
      onPick={acting && !fouled ? pick : undefined}
    />
  );
  return (
    <Scene
      {...useNarration(revealed, told)}
      tip={acting && (guessing ? text.guessTip : drawing ? text.drawTip : text.chooseTip)}
      reveal={reveal}
      moods={moods}
      lastRound={turns.length === limits.turns - 1}
      cast="own"
      setting={<Prop name="studio" class="backdrop" />}
      actions={
        (drawing && <PadTools draft={draft} />) ||
        (guessing && <Answering answer={answer} onChange={setAnswer} />)
      }
    >
      {onTv ? (
        <Studio
          artist={revealed?.sender ?? sender}
          moods={moods}
          work={unseen ? "sketching" : "showing"}
        >
          <Easel
            side={unseen ? "back" : "front"}
            class={solved && told && (solved.right ? "framed" : "askew")}
          >
            {sheet()}
          </Easel>
          {fouled && <Prop name="crumpled" class="crumpled" />}
          {faceUp}
          <Standing settled={settled} />
        </Studio>
      ) : (
        <>
          <Progress settled={settled} />
          <div class={practice ? "desk with-tip" : "desk"}>
            <Fit class="sheet">{sheet()}</Fit>
            {faceUp}
          </div>
        </>
      )}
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
  const text = useText("three-marks");
  const { pictures } = useTable<Seen>().view.options;
  const foul = answer?.type === "foul";
  return (
    <div class={classes("tools", pictures && "pictures")}>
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
