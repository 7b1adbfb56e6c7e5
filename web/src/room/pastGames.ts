import { useRef } from "preact/hooks";
import { useLoaded } from "../ui/loaded";
import type { Played } from "../wire.gen";
import { useRoom } from "./context";

/** All of the room's games, oldest first. */
export function useHistory(): Played[] {
  const { room, connection } = useRoom();
  const { value } = useLoaded(room.games, () => connection.send({ type: "history" }));
  const shown = useRef<Played[]>([]);
  shown.current = (value?.data as Played[] | undefined) ?? shown.current;
  return shown.current;
}

/** With a seat, the coach speaks to whoever played it. */
export function recordPath(link: string, seat: number): string {
  return seat < 0 ? `g/${link}` : `g/${link}?seat=${seat}`;
}
