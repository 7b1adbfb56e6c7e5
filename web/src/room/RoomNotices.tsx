import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { recall, remember } from "../ui/storage";
import { useText } from "../ui/text";
import { useSleepWarning } from "./awake";
import { useRoom } from "./context";
import { Knocks } from "./host/Knocks";
import { AfterGrace, Notice } from "./Notice";

/** What a phone is told between games. */
export function RoomNotices() {
  const { room, isHost, gameName, send } = useRoom();
  const text = useText("roomNotices");
  return (
    <>
      <Requests />
      <HostAway />
      {room.locked && isHost && !room.table && (
        <Notice says={text.locked}>
          <Button name="unlock" onClick={() => send({ type: "lock", locked: false })}>
            {text.unlock}
          </Button>
        </Notice>
      )}
      {room.lost.length > 0 && (
        <Notice says={text.lost({ games: [...new Set(room.lost)].map(gameName) })} />
      )}
      {!room.table && <MaySleep />}
    </>
  );
}

function MaySleep() {
  const [warning, text] = [useSleepWarning(false), useText("ui")];
  const [isKnown, setKnown] = useState(recall("may sleep", false));
  const close = () => {
    remember("may sleep", true);
    setKnown(true);
  };
  if (!warning || isKnown) return null;
  return (
    <Notice says={warning}>
      <IconButton icon="close" name="may-sleep" label={text.close} onClick={close} />
    </Notice>
  );
}

export function HostAway() {
  const { room, you, members, send } = useRoom();
  const text = useText("roomNotices");
  const host = members.find((each) => each.id === room.host);
  const [person] = you.people;
  if (!host || host.present || person === undefined) return null;
  return (
    <AfterGrace>
      <Notice says={text.hostAway({ host: host.name })}>
        {!room.controls.no_deputies && (
          <Button name="take-hosting" onClick={() => send({ type: "take_hosting", person })}>
            {text.takeOver}
          </Button>
        )}
      </Notice>
    </AfterGrace>
  );
}

/** What waits for somebody's yes or no. */
export function Requests() {
  const { room, you, isPlaying, nameOf, send } = useRoom();
  const text = useText("roomNotices");
  const { practice } = room;
  const answer = (agree: boolean) => send({ type: "answer_practice", agree });
  const isAsked = practice?.awaited.some((person) => you.people.includes(person));
  return (
    <>
      <Knocks />
      {you.waiting && <Notice says={text.waiting} />}
      {practice && isAsked && (
        <Notice
          urgent
          says={`${text.practice({ name: nameOf(practice.person) })} ${isPlaying ? text.startsOver : ""}`}
        >
          <Button name="allow-practice" onClick={() => answer(true)}>
            {text.yes}
          </Button>
          <Button name="refuse-practice" onClick={() => answer(false)}>
            {text.no}
          </Button>
        </Notice>
      )}
      {practice && !isAsked && you.people.includes(practice.person) && (
        <Notice says={text.asking({ names: practice.awaited.map(nameOf) })}>
          <Button onClick={() => answer(false)}>{text.never}</Button>
        </Notice>
      )}
    </>
  );
}
