import { Button } from "../../ui/Button";
import { GuardedButton } from "../../ui/GuardedButton";
import { useText } from "../../ui/text";
import { useRoom } from "../context";
import { Notice } from "../Notice";

/** Who waits for the host's answer. In a game there is room for one at a time. */
export function Knocks() {
  const { room, you, nameOf, send } = useRoom();
  const text = useText("knocks");
  const knocks = you.knocks ?? [];
  const shown = knocks.slice(0, room.table ? 1 : 4);
  if (shown.length === 0) return null;
  return (
    <div class="knocks stack">
      {shown.map(({ knock, wish, name, person }) => (
        <Notice
          key={knock}
          says={wish === "watch" ? text.watch : text[wish]({ name, old: nameOf(person) })}
        >
          <GuardedButton
            name="admit"
            onClick={() => send({ type: "answer_knock", knock, admit: true })}
          >
            {wish === "rename" ? text.allow : text.admit}
          </GuardedButton>
          <Button
            name="turn-away"
            onClick={() => send({ type: "answer_knock", knock, admit: false })}
          >
            {text.refuse}
          </Button>
        </Notice>
      ))}
      {knocks.length > shown.length && (
        <p class="news">{text.more({ count: knocks.length - shown.length })}</p>
      )}
    </div>
  );
}
