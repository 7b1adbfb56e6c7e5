import type { ButtonProps } from "../../ui/Button";
import { GuardedButton } from "../../ui/GuardedButton";
import { TextMove } from "../../ui/TextMove";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { NounsForm } from "./NounsForm";
import { PAIRS } from "./Score";
import type { Seen } from "./types.gen";

export function Actions() {
  const { view, place } = useTable<Seen>();
  const text = useText("common-ground");
  const { phase, pairs } = view.table;
  if (place === "replay") return null;
  if (view.open_moves.includes("nouns")) return <NounsForm />;
  const typed = (["link", "propose"] as const).find((type) => view.open_moves.includes(type));
  const onward = phase === "bowl" ? text.begin : pairs.length === PAIRS ? text.finish : text.next;
  return (
    <>
      {typed && (
        <TextMove
          name={typed}
          // Not by the prompts: a draft must outlive one that someone else sets aside.
          draft={`${typed} ${pairs.length}`}
          label={text.field[typed]}
          send={text.send[typed]}
          toMove={(word) => ({ type: typed, word })}
          checks={() => true}
        />
      )}
      <div class="answers">
        <Answer type="decline">{text.decline}</Answer>
        <Answer type="agree" kind="primary">
          {text.agree}
        </Answer>
        <Answer type="ready" kind={phase === "rescue" ? undefined : "primary"}>
          {phase === "rescue" ? text.noPoint : onward}
        </Answer>
      </div>
    </>
  );
}

/** On a shared device, one tap answers for all who sit at it, except when they look at the bowl. */
function Answer({
  type,
  ...rest
}: Omit<ButtonProps, "type"> & { type: "ready" | "agree" | "decline" }) {
  const { view, ownViews, play, moment } = useTable<Seen>();
  const may = (each: Seen) => each.legal_moves.some((move) => move.type === type);
  if (!may(view)) return null;
  const alone = view.table.phase === "bowl" || type === "decline";
  const answer = async () => {
    for (const { seat } of alone ? [view] : ownViews.filter(may))
      if (!(await play({ type }, seat ?? undefined))) return;
  };
  return <GuardedButton key={moment} name={type} onClick={answer} {...rest} />;
}
