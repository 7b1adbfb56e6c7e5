import { useEffect, useMemo } from "preact/hooks";
import { useLanguage } from "../ui/language";
import { useLoaded } from "../ui/loaded";
import { useWatched } from "../ui/watched";
import { Connection } from "./connection";
import { Door } from "./Door";
import { noteVisit, visits } from "./device";
import { useShellText } from "./text";
import { Waiting } from "./Waiting";

const GONE = ["no_such_room", "room_deleted", "removed"];
const loadRoom = () => import("../room/Room");

/** A room's page: its door until the device has joined, and then the room. */
export function Entrance({ code, asScreen }: { code: string; asScreen: boolean }) {
  const text = useShellText();
  const language = useLanguage();
  const connection = useMemo(() => new Connection(code, asScreen), []);
  const { online, door, room, you, turnedAway, final } = useWatched(connection.snapshot);
  const known = useMemo(() => asScreen || visits().some((visit) => visit.code === code), []);
  const wanted = known || Boolean(room);
  const inside = useLoaded(wanted, async () => wanted && (await loadRoom()));

  useEffect(() => () => connection.close(), []);
  useEffect(() => {
    if (asScreen && door && !door.locked) connection.send({ type: "watch" });
  }, [door]);
  useEffect(() => {
    if (asScreen) return;
    const names = room?.people.filter((each) => !each.gone).map((each) => each.name);
    if (door || GONE.includes(turnedAway?.code ?? "")) noteVisit(code, null);
    else if (names) noteVisit(code, names);
  }, [room, door, turnedAway]);

  const page = () => {
    if (turnedAway && (final || !room)) return <Waiting problem={turnedAway.text[language]} />;
    if (room && you && inside.value) return <inside.value.Room connection={connection} />;
    if (asScreen && door?.locked) return <Waiting problem={text.locked} />;
    if (asScreen || room || (known && !door)) return <Waiting problem={inside.error} />;
    return <Door code={code} connection={connection} door={door} onTyping={loadRoom} />;
  };
  return (
    <>
      {page()}
      <div role="status">
        {!online && !final && <p class="offline-banner">{text.reconnecting}</p>}
      </div>
    </>
  );
}
