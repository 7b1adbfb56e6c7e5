import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useKept } from "../ui/drafts";
import { Form } from "../ui/Form";
import { messages } from "../ui/language";
import type { Reaction } from "../wire.gen";
import { useRoom } from "./context";

const FACES: Record<Reaction, string> = {
  laugh: "😂",
  clap: "👏",
  wow: "😮",
  think: "🤔",
  heart: "❤️",
  groan: "🙈",
};
const BUBBLE_TIME = 4000;
const MOST_BUBBLES = 4;
const SHOWN_LINES = 12;

const useText = messages(
  {
    title: "Chat",
    message: "Message",
    send: "Send",
    off: "Chat is off right now, because the rules forbid hints.",
    reactions: {
      laugh: "Laugh",
      clap: "Applaud",
      wow: "Wow",
      think: "Hmm",
      heart: "Love it",
      groan: "Oh no",
    },
  },
  {
    title: "Chat",
    message: "Nachricht",
    send: "Senden",
    off: "Der Chat ist gerade aus, weil die Regeln Hinweise verbieten.",
    reactions: {
      laugh: "Lachen",
      clap: "Applaus",
      wow: "Wow",
      think: "Hmm",
      heart: "Großartig",
      groan: "Oh nein",
    },
  },
);

export function Chat() {
  const { room, you, game, connection, send, nameOf, open } = useRoom();
  const text = useText();
  const [draft, setDraft] = useKept(`${room.code}/chat`, "");
  const off = Boolean(game?.chat_off);
  const react = (reaction: Reaction) => {
    connection.signal({ person: you.people[0] ?? 0, reaction });
    open(null);
  };
  const say = async () =>
    draft.trim() && (await send({ type: "say", text: draft })) && setDraft("");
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
      <div role="log">
        {room.chat.slice(-SHOWN_LINES).map((line) => (
          <p key={line.number}>
            <b>
              <bdi>{nameOf(line.person)}</bdi>:
            </b>{" "}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {off && <p class="problem">{text.off}</p>}
      <Form class="row inline-form" onSubmit={say}>
        <label class="field grow">
          {text.message}
          <input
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

interface Bubble {
  person: number;
  said: string;
}

/** Reactions and chat lines, for a moment, over whatever is on screen. */
export function Chatter({ quiet }: { quiet: boolean }) {
  const { room, connection, nameOf } = useRoom();
  const [bubbles, setBubbles] = useState<Bubble[]>([]);
  const show = (bubble: Bubble) => {
    setBubbles((shown) => [...shown, bubble].slice(-MOST_BUBBLES));
    setTimeout(() => setBubbles((shown) => shown.filter((each) => each !== bubble)), BUBBLE_TIME);
  };
  useEffect(
    () =>
      connection.signals.watch(
        (signal) =>
          signal?.reaction && show({ person: signal.person, said: FACES[signal.reaction] }),
      ),
    [],
  );
  const line = room.chat.at(-1);
  const old = useRef(line?.number);
  useEffect(() => {
    if (line && line.number !== old.current && !quiet)
      show({ person: line.person, said: line.text });
  }, [line?.number]);
  return (
    <div class="chatter" role="log">
      {bubbles.map((bubble) => (
        <p key={bubble} class="paper pop">
          <bdi class="soft">{nameOf(bubble.person)}</bdi> <bdi>{bubble.said}</bdi>
        </p>
      ))}
    </div>
  );
}
