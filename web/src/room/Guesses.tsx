import { useState } from "preact/hooks";
import { Art } from "../ui/Art";
import { Button, classes } from "../ui/Button";
import { Choose } from "../ui/Choose";
import { said } from "../ui/language";
import { Name } from "../ui/Token";
import { useTable } from "../ui/table";
import { useText, withColon } from "../ui/text";
import { useReadAloud } from "../ui/voice";
import type { ChoiceView, PollView } from "../wire.gen";
import { useRoom } from "./context";

function Choice({ choice: { seat, label, word, art } }: { choice: ChoiceView }) {
  const { inOwnLanguage } = useTable();
  if (seat != null) return <Name seat={seat} />;
  return (
    <>
      {art && <Art name={art} />}
      <bdi>{label ? said(label) : inOwnLanguage(word ?? "")}</bdi>
    </>
  );
}

/** What a watcher's phone asks before a reveal, and how their last guess went. */
export function Guessing({
  question,
  crowd,
}: {
  question?: PollView | null;
  crowd?: PollView | null;
}) {
  const { you, nameOf, send } = useRoom();
  const text = useText("guesses");
  const [chosen, choose] = useState<number>();
  const person = you.people.find((each) => each === chosen) ?? you.people[0] ?? 0;
  const last = crowd?.choices.find((each) => each.name === crowd.own[person]);
  useReadAloud(question ? said(question.prompt) : undefined);
  return (
    <>
      {last && (
        <p class="news" role="status">
          {last.right ? text.right : text.wrong}
        </p>
      )}
      {question && (
        <fieldset class="guessing">
          <legend>{said(question.prompt)}</legend>
          <div class="row centred">
            {question.choices.map((choice) => (
              <Button
                key={choice.name}
                name={`guess-${choice.name}`}
                aria-pressed={question.own[person] === choice.name}
                onClick={() =>
                  send({ type: "guess", question: question.name, choice: choice.name, person })
                }
              >
                <Choice choice={choice} />
              </Button>
            ))}
          </div>
          {you.people.length > 1 && (
            <Choose
              name="guesser"
              label={text.who}
              value={String(person)}
              choices={you.people.map((each) => [String(each), nameOf(each)])}
              onChoose={(each) => choose(Number(each))}
            />
          )}
        </fieldset>
      )}
    </>
  );
}

/** On a TV: how the crowd guessed last time, and how many have guessed since. */
export function Crowd({
  question,
  crowd,
}: {
  question?: PollView | null;
  crowd?: PollView | null;
}) {
  const text = useText("guesses");
  const picked = crowd?.choices.filter((each) => each.votes) ?? [];
  return (
    <>
      {picked.length > 0 && (
        <p class="crowd paper">
          <b>{withColon(text.crowd)}</b>
          {picked.map((choice) => (
            <span key={choice.name} class={classes("vote", choice.right && "right")}>
              <Choice choice={choice} /> <b>×{choice.votes}</b> {choice.right && "✓"}
            </span>
          ))}
        </p>
      )}
      {question?.guessed ? (
        <p class="crowd paper">{text.guessed({ count: question.guessed })}</p>
      ) : null}
    </>
  );
}
