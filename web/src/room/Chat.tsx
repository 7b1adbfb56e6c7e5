import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Choose } from "../ui/Choose";
import { Dialog } from "../ui/Dialog";
import { useKept } from "../ui/drafts";
import { Form } from "../ui/Form";
import { useText } from "../ui/text";
import type { Reaction } from "../wire.gen";
import { FACES, HostBadge } from "./Chatter";
import { useRoom } from "./context";

export function Chat() {
  const { room, you, game, connection, send, isHost, personOf, nameOf, open } = useRoom();
  const text = useText("chat");
  const [draft, setDraft, spend] = useKept(`${room.code}/chat`, "");
  const [chosen, choose] = useState<number>();
  const person = you.people.find((each) => each === chosen) ?? you.people[0] ?? 0;
  const isMuted = you.people.some((each) => personOf(each)?.muted);
  const why =
    (game?.chat_off && text.off) ||
    (isMuted && text.muted) ||
    (room.controls.no_chat && !isHost && text.closed);
  const off = Boolean(why);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A frame later, since a dialog that is not open yet cannot scroll.
    requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
  }, [room.chat.at(-1)?.number]);
  const react = (reaction: Reaction) => {
    connection.signal({ person, reaction });
    open(null);
  };
  const say = async () =>
    draft.trim() && (await send({ type: "say", text: draft, person })) && spend();
  return (
    <Dialog title={text.title} onClose={() => open(null)}>
      <div class="row centred">
        {(Object.keys(FACES) as Reaction[]).map((each) => (
          <button
            key={each}
            type="button"
            class="icon-button face"
            name={each}
            disabled={off}
            aria-label={text.reactions[each]}
            onClick={() => react(each)}
          >
            {FACES[each]}
          </button>
        ))}
      </div>
      <div ref={log} class="chat-log" role="log" tabIndex={-1}>
        {room.chat.map((line) => (
          <p key={line.number}>
            <b>
              <HostBadge person={line.person} />
              <bdi>{line.name}</bdi>:
            </b>{" "}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {why && <p class="problem">{why}</p>}
      {you.people.length > 1 && (
        <Choose
          name="speaker"
          label={text.speaker}
          value={String(person)}
          choices={you.people.map((each) => [String(each), nameOf(each)])}
          onChoose={(each) => choose(Number(each))}
        />
      )}
      <Form class="row inline-form" onSubmit={say}>
        <label class="field grow">
          {text.message}
          <input
            dir="auto"
            name="message"
            value={draft}
            autocomplete="off"
            disabled={off}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
        </label>
        <Button type="submit" name="say" disabled={off}>
          {text.send}
        </Button>
      </Form>
    </Dialog>
  );
}
