import type { ComponentChildren } from "preact";
import { useAnnouncement } from "../ui/announce";
import { IconButton } from "../ui/Icon";
import { useText } from "../ui/text";
import { useRoom } from "./context";
import "../ui/scene.css";

/** The top line of the pages between games. */
export function TopLine({ title, leading }: { title: string; leading?: ComponentChildren }) {
  useAnnouncement(title);
  return (
    <header class="top-line">
      {leading ?? <span class="icon-button" />}
      <h1>{title}</h1>
      <RoomButtons />
    </header>
  );
}

export function RoomButtons() {
  const { room, isHost, members, you, open } = useRoom();
  const text = useText("topLine");
  const hasCompany = members.some((each) => !each.level && !you.people.includes(each.id));
  return (
    <>
      {hasCompany && (isHost || !room.controls.no_chat) && (
        <IconButton icon="chat" label={text.chat} onClick={() => open("chat")} />
      )}
      <IconButton icon="menu" label={text.menu} onClick={() => open("menu")} />
    </>
  );
}
