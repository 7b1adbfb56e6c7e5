import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { complain } from "../ui/Toast";
import { useText } from "../ui/text";
import type { RoomView, You } from "../wire.gen";
import { useRoom } from "./context";
import { playersAt } from "./seating";

/** People who share a device may sit at different tables, as in a tournament. */
export function OtherOwnTables({ idle }: { idle: boolean }) {
  const { room, you, nameOf, send } = useRoom();
  const text = useText("ownTables");
  const others = room.tables.filter(
    ({ number }) => number !== room.table?.number && you.tables?.includes(number),
  );
  return (
    <>
      {others.map((table) => {
        const own = playersAt(table).filter((person) => you.people.includes(person));
        return (
          <Button
            key={table.number}
            kind={idle ? "primary" : undefined}
            name={`over-to-${table.place}`}
            onClick={() => send({ type: "look", game: table.number })}
          >
            {text.overTo({ names: own.map(nameOf), place: table.place })}
          </Button>
        );
      })}
    </>
  );
}

/** Says why a phone has turned to another table of the same round. */
export function useEndedTableNotice(room?: RoomView, you?: You): void {
  const text = useText("ownTables");
  const playing = useRef<number[]>([]);
  useEffect(() => {
    const shown = room?.tables.map((table) => table.number) ?? [];
    const vanished = playing.current.find((number) => !shown.includes(number));
    const [first] = room?.tables ?? [];
    const roundBegan = first ? first.number - first.place + 1 : Infinity;
    if (vanished && vanished >= roundBegan) complain(text.ended);
    playing.current = you?.tables ?? [];
  }, [room, you]);
}
