import { useState } from "preact/hooks";
import { playAlone } from "../shell/solo";
import { Button } from "../ui/Button";
import { useLanguage } from "../ui/language";
import { Mix, percent } from "../ui/Mix";
import { recall } from "../ui/storage";
import { Name } from "../ui/Token";
import { useTable } from "../ui/table";
import type { Coaching, Decision } from "../wire.gen";
import { Graph } from "./Graph";
import { useReplayText } from "./text";

interface Props {
  coaching: { value?: Coaching | null; error?: Error };
  record: Blob;
  /** The index of the decision that the board shows. */
  reviewed: number | null;
  onReview(index: number): void;
}

export function Review({ coaching, record, reviewed, onReview }: Props) {
  const text = useReplayText();
  const language = useLanguage();
  const { names } = useTable();
  const [seat, setSeat] = useState(Math.max(0, names.indexOf(recall("name", "").trim())));
  if (!coaching.value) {
    return (
      <p class="paper" role="status">
        {coaching.error?.message ?? text.thinking}
      </p>
    );
  }
  const { decisions, shares } = coaching.value.review;
  const own = decisions.filter((each) => each.seat === seat);
  const turning = own.filter((each) => each.verdict !== "good");
  const shown = decisions[reviewed ?? -1];
  const list = (listed: Decision[]) => (
    <ul class="decisions">
      {listed.map((each) => (
        <li key={each.event}>
          <button
            type="button"
            name={`decision-${each.event}`}
            class={each.verdict}
            aria-current={each === shown}
            onClick={() => onReview(decisions.indexOf(each))}
          >
            <span>
              {text.move(own.indexOf(each) + 1)}: {each.played.name[language]}
            </span>
            <b>{text.verdicts[each.verdict]}</b>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <div aria-live="polite">{shown && <Verdict decision={shown} record={record} />}</div>
      <section class="paper stack">
        <h2>{text.coach}</h2>
        <fieldset class="row" aria-label={text.whose}>
          {names.map((_, each) => (
            <Button
              key={each}
              name={`review-${each}`}
              aria-pressed={each === seat}
              onClick={() => setSeat(each)}
            >
              <Name seat={each} />
            </Button>
          ))}
        </fieldset>
        <Graph
          decisions={own}
          outcome={shares?.[seat]}
          shown={shown}
          label={text.graph(names[seat] ?? "")}
        />
        <p class="soft">{text.legend}</p>
        <h3>{text.turningPoints}</h3>
        {turning.length > 0 ? list(turning) : <p>{text.clean}</p>}
        <details>
          <summary>{text.everyMove}</summary>
          {list(own)}
        </details>
      </section>
    </>
  );
}

function Verdict({ decision, record }: { decision: Decision; record: Blob }) {
  const text = useReplayText();
  const language = useLanguage();
  const { verdict, played, hint, before, after, luck, exact, event } = decision;
  const isFault = verdict === "slip" || verdict === "mistake";
  const retry = async () =>
    playAlone({ type: "try_from", record: JSON.parse(await record.text()), event });
  return (
    <section class={`paper stack verdict ${verdict}`}>
      <h2>{text.verdicts[verdict]}</h2>
      <p>
        <b>
          ★ {isFault ? text.better : text.expert}: {hint.best.name[language]}.
        </b>{" "}
        {hint.reason[language]}
      </p>
      <p class="soft">
        {text.chances(percent(before), percent(played.value))} (
        {exact ? text.proven : text.estimate}).{" "}
        {Math.abs(luck) >= 0.01 && text.luck(percent(after))}
      </p>
      <Mix mix={hint.mix} label={text.mix} />
      <Button name="try" onClick={retry}>
        {text.retry}
      </Button>
    </section>
  );
}
