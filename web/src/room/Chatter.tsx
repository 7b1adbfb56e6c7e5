import { useEffect, useRef, useState } from "preact/hooks";
import { useText } from "../ui/text";
import type { Reaction } from "../wire.gen";
import { useRoom } from "./context";
import { Person } from "./Person";

export const FACES: Record<Reaction, string> = {
  laugh: "😂",
  clap: "👏",
  wow: "😮",
  think: "🤔",
  heart: "❤️",
  groan: "🙈",
};
const BUBBLE_TIME = 4000;
const MOST_BUBBLES = 4;

export interface Bubble {
  person: number;
  said: string;
}

/** The reactions and chat lines of the last few seconds. */
export function useBubbles(quiet = false): Bubble[] {
  const { room, connection } = useRoom();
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
  return bubbles;
}

/** No name can imitate it. */
export function HostBadge({ person }: { person: number }) {
  const { host } = useText("people");
  return useRoom().room.owner === person ? <small class="badge host-badge">{host}</small> : null;
}

export function Said({ bubble }: { bubble: Bubble }) {
  return (
    <p class="paper pop bubble">
      <HostBadge person={bubble.person} />
      <Person id={bubble.person} /> <bdi>{bubble.said}</bdi>
    </p>
  );
}

/** On a phone, they float over whatever is on screen. */
export function Chatter({ quiet }: { quiet: boolean }) {
  return (
    <div class="chatter" role="log">
      {useBubbles(quiet).map((bubble) => (
        <Said key={bubble} bubble={bubble} />
      ))}
    </div>
  );
}
