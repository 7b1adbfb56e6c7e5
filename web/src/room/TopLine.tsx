import type { ComponentChildren } from "preact";
import { useAnnouncement } from "../ui/announce";
import { IconButton } from "../ui/Icon";
import { messages } from "../ui/language";
import { audible, sound } from "../ui/sound";
import { remember } from "../ui/storage";
import { useWatched } from "../ui/watched";
import { useRoom } from "./context";
import "../ui/scene.css";

const useText = messages(
  { menu: "Menu", chat: "Chat and reactions", mute: "Turn sound off", unmute: "Turn sound on" },
  { menu: "Menü", chat: "Chat und Reaktionen", mute: "Ton ausschalten", unmute: "Ton einschalten" },
);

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
  const { isScreen, members, you, open } = useRoom();
  const text = useText();
  if (isScreen) return <SoundButton />;
  const hasCompany = members.some((each) => !each.level && !you.people.includes(each.id));
  return (
    <>
      {hasCompany && <IconButton icon="chat" label={text.chat} onClick={() => open("chat")} />}
      <IconButton icon="menu" label={text.menu} onClick={() => open("menu")} />
    </>
  );
}

export function SoundButton() {
  const { isScreen } = useRoom();
  const text = useText();
  const on = useWatched(audible);
  const toggle = () => {
    remember(isScreen ? "tv sound" : "sound", !on);
    audible.set(!on);
    sound("join");
  };
  return (
    <IconButton icon={on ? "loud" : "mute"} label={on ? text.mute : text.unmute} onClick={toggle} />
  );
}
