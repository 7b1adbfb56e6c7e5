import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { loadText, said } from "../ui/language";
import { useLoaded } from "../ui/loaded";
import { useText } from "../ui/text";
import { useWatched } from "../ui/watched";
import { CodeForm } from "./CodeForm";
import { Door } from "./Door";
import { noteVisit, visits } from "./device";
import { go } from "./router";
import { connectionTo } from "./visit";
import { Waiting } from "./Waiting";

const GONE = ["no_such_room", "room_deleted", "removed"];
const loadRoom = async () => (await Promise.all([import("../room/Room"), loadText()]))[0];

/** A room's page: its door until the device has joined, and then the room. */
export function Entrance({ code, asScreen }: { code: string; asScreen: boolean }) {
  const text = useText("shell");
  const connection = useMemo(() => connectionTo(code, asScreen), []);
  const { online, blocked, door, room, you, turnedAway, final } = useWatched(connection.snapshot);
  const known = useMemo(() => asScreen || visits().some((visit) => visit.code === code), []);
  const wanted = known || Boolean(room);
  const inside = useLoaded(wanted, async () => wanted && (await loadRoom()));

  const [hasKnocked, setHasKnocked] = useState(false);
  const mayWatch = asScreen && door && !door.locked;
  useEffect(() => {
    if (mayWatch) connection.send({ type: "watch" });
  }, [mayWatch]);
  useEffect(() => void (door?.waiting && setHasKnocked(true)), [door]);
  useEffect(() => {
    if (asScreen) return;
    const names = room?.people.filter((each) => !each.gone).map((each) => each.name);
    if (door || GONE.includes(turnedAway?.code ?? "")) noteVisit(code, null);
    else if (names) noteVisit(code, names);
  }, [room, door, turnedAway]);

  const goBack = () => connection.send({ type: "withdraw" }).then(() => setHasKnocked(false));
  const page = () => {
    if (turnedAway && (final || !room)) {
      const retry = asScreen ? <BackToLetters /> : <CodeForm to="r" action={text.again} />;
      return (
        <Waiting problem={said(turnedAway.text)}>
          {turnedAway.code === "no_such_room" && retry}
        </Waiting>
      );
    }
    if (room && you && inside.value) return <inside.value.Room connection={connection} />;
    if (door?.waiting) {
      return (
        <Waiting title={text.knocked}>
          <p>{text.hostIsYou}</p>
          {!asScreen && (
            <Button name="go-back" onClick={goBack}>
              {text.goBack}
            </Button>
          )}
        </Waiting>
      );
    }
    if (asScreen && door && (hasKnocked || door.locked))
      return (
        <Waiting problem={hasKnocked ? text.notLetIn : text.locked}>
          <BackToLetters />
        </Waiting>
      );
    if (asScreen || room || (known && !door)) return <Waiting problem={inside.error} />;
    return (
      <Door
        code={code}
        connection={connection}
        door={door}
        refused={hasKnocked}
        onTyping={() => loadRoom().catch(() => null)}
      />
    );
  };
  return (
    <>
      {page()}
      <div role="status">
        {!online && !final && (
          <p class="offline-banner">{blocked ? text.blocked : text.reconnecting}</p>
        )}
      </div>
    </>
  );
}

/** It has the focus, so that a remote's OK is enough. */
function BackToLetters() {
  useEffect(() => document.querySelector<HTMLElement>('[name="again"]')?.focus(), []);
  return (
    <Button kind="primary" name="again" onClick={() => go("tv")}>
      {useText("shell").again}
    </Button>
  );
}
