import { playAlone } from "../shell/solo";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { said } from "../ui/language";
import { Mix, percent } from "../ui/Mix";
import { useFrame } from "../ui/table";
import { useText } from "../ui/text";
import type { Decision } from "../wire.gen";

const isFault = ({ verdict }: Decision) => verdict === "slip" || verdict === "mistake";

export const isTurningPoint = (decision: Decision) =>
  isFault(decision) || decision.verdict === "lucky" || decision.verdict === "unlucky";

export function useVerdictNames() {
  const { verdicts, tooLate } = useText("replay");
  return useFrame().cooperative ? { ...verdicts, lost: tooLate } : verdicts;
}

interface Props {
  decision: Decision;
  /** All the decisions of the same player. */
  own: Decision[];
  record: Blob;
  onReview(decision: Decision): void;
}

/** What the coach says of one move. Its first part stays in view with the board. */
export function Verdict({ decision, own, record, onReview }: Props) {
  const text = useText("replay");
  const { cooperative } = useFrame();
  const verdicts = useVerdictNames();
  const { verdict, played, hint, before, after, luck, exact, event } = decision;
  // From a turning point the arrows lead to the others, and from any other move to its neighbours.
  const tour = isTurningPoint(decision) ? own.filter(isTurningPoint) : own;
  const at = tour.indexOf(decision);
  const arrow = (icon: "back" | "next", name: "previous" | "following", to?: Decision) => (
    <IconButton
      icon={icon}
      name={name}
      label={text[name]}
      disabled={!to}
      onClick={() => to && onReview(to)}
    />
  );
  const pick = said(hint.best.name);
  const praise = verdict === "lost" ? text.expert : text.alsoGood;
  const certainty = !exact ? text.estimate : played.value === 1 ? text.proven : text.exact;
  const retry = async () =>
    playAlone({ type: "try_from", record: JSON.parse(await record.text()), event });
  return (
    <section class={`paper stack verdict ${verdict}`}>
      <header>
        {arrow("back", "previous", tour[at - 1])}
        <h2>
          {verdicts[verdict]} <small>{text.among({ number: at + 1, count: tour.length })}</small>
        </h2>
        {arrow("next", "following", tour[at + 1])}
      </header>
      <p class="reason">
        {pick !== said(played.name) && (
          <b>
            ★ {isFault(decision) ? text.better : praise}: {pick}{" "}
          </b>
        )}
        {said(hint.reason)}
      </p>
      {!cooperative && (
        <p class="soft">
          {percent(before) === percent(played.value)
            ? text.chance({ chance: percent(before) })
            : text.chances({ before: percent(before), after: percent(played.value) })}{" "}
          ({certainty}). {Math.abs(luck) >= 0.01 && text.luck({ outcome: percent(after) })}
        </p>
      )}
      {verdict !== "lost" && <Mix mix={hint.mix} label={text.mix} />}
      <Button name="try" onClick={retry}>
        {text.retry}
      </Button>
    </section>
  );
}
