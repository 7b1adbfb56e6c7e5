import { Button } from "../ui/Button";
import { useText } from "../ui/text";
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
