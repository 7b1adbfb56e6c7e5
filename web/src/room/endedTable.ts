import { useEffect, useRef } from "preact/hooks";
import { complain } from "../ui/Toast";
import { useText } from "../ui/text";
import type { RoomView, You } from "../wire.gen";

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
