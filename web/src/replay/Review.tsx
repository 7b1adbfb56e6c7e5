import { Button } from "../ui/Button";
import { said } from "../ui/language";
import { Name } from "../ui/Token";
import { useFrame, useTable } from "../ui/table";
import { useText } from "../ui/text";
import type { Coaching, Decision } from "../wire.gen";
import { Graph } from "./Graph";
import { isTurningPoint, useVerdictNames } from "./Verdict";

interface Props {
  coaching: { value?: Coaching | null; error?: Error };
  /** The seat whose game is reviewed, and its decisions. A group's game has everyone's. */
  seat: number;
  own: Decision[];
  /** The decision that the board shows. */
  shown?: Decision;
  onSeat(seat: number): void;
  onReview(decision: Decision): void;
}

export function Review({ coaching, seat, own, shown, onSeat, onReview }: Props) {
  const text = useText("replay");
  const { names } = useTable();
  const { cooperative } = useFrame();
  const verdicts = useVerdictNames();
  if (!coaching.value) {
    return (
      <p class="paper" role="status">
        {coaching.error?.message ?? text.thinking}
      </p>
    );
  }
  const { shares } = coaching.value.review;
  const turning = own.filter(isTurningPoint);
  const list = (listed: Decision[]) => (
    <ul class="decisions">
      {listed.map((each) => (
        <li key={each.event}>
          <button
            type="button"
            name={`decision-${each.event}`}
            class={each.verdict}
            aria-current={each === shown}
            onClick={() => onReview(each)}
          >
            <span>
              {text.move({ number: own.indexOf(each) + 1 })}: {said(each.played.name)}
            </span>
            <b>{verdicts[each.verdict]}</b>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <section class="paper stack review">
      <h2>{text.coach}</h2>
      {!cooperative && (
        <fieldset class="row" aria-label={text.whose}>
          {names.map((_, each) => (
            <Button
              key={each}
              name={`review-${each}`}
              aria-pressed={each === seat}
              onClick={() => onSeat(each)}
            >
              <Name seat={each} />
            </Button>
          ))}
        </fieldset>
      )}
      <Graph
        decisions={own}
        outcome={shares?.[seat]}
        shown={shown}
        label={cooperative ? text.groupGraph : text.graph({ name: names[seat] ?? "" })}
      />
      <p class="soft">
        {cooperative ? text.groupGraph : text.graph({ name: names[seat] ?? "" })}.{" "}
        {own.some((each) => !each.exact) && text.legend}
      </p>
      <h3>{text.turningPoints}</h3>
      {turning.length > 0 ? list(turning) : <p>{text.clean}</p>}
      <details>
        <summary>{text.everyMove}</summary>
        {list(own)}
      </details>
    </section>
  );
}
