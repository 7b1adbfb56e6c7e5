import { Button } from "../../ui/Button";
import { GuardedButton } from "../../ui/GuardedButton";
import { listed } from "../../ui/language";
import { useText } from "../../ui/text";
import type { KnockView } from "../../wire.gen";
import { useRoom } from "../context";
import { Notice } from "../Notice";

/** Who waits for the host's answer. In a game there is room for one at a time. */
export function Knocks() {
  const { room, you, members, nameOf, send } = useRoom();
  const text = useText("knocks");
  const knocks = (you.knocks ?? []).filter(
    ({ wish, person }) =>
      wish !== "claim" || !members.some((each) => each.id === person && each.present),
  );
  const shown = knocks.slice(0, room.table ? 1 : 4);
  if (shown.length === 0) return null;
  const asked = ({ wish, name, person, beside }: KnockView) => {
    if (wish === "watch") return text.watch;
    if (wish === "join" && beside) return text.share({ name, other: beside });
    if (wish === "claim" && beside) return text.claimBy({ name, other: beside });
    return text[wish]({ name, old: nameOf(person) });
  };
  // All else needs a look of its own.
  const newcomers = knocks.filter(({ wish, beside }) => wish === "join" && !beside);
  const admit = ({ knock }: KnockView) => send({ type: "answer_knock", knock, admit: true });
  return (
    <div class="knocks stack">
      {shown.map((each) => (
        <Notice key={each.knock} says={asked(each)}>
          <GuardedButton name="admit" onClick={() => admit(each)}>
            {each.wish === "rename" ? text.allow : text.admit}
          </GuardedButton>
          <Button
            name="turn-away"
            onClick={() => send({ type: "answer_knock", knock: each.knock, admit: false })}
          >
            {text.refuse}
          </Button>
        </Notice>
      ))}
      {knocks.length > shown.length && (
        <p class="news">{text.more({ count: knocks.length - shown.length })}</p>
      )}
      {newcomers.length > 1 && !room.table && (
        <Notice key={newcomers.length} says={listed(newcomers.map(({ name }) => name))}>
          <GuardedButton name="admit-all" onClick={() => newcomers.forEach(admit)}>
            {text.admitAll}
          </GuardedButton>
        </Notice>
      )}
    </div>
  );
}
