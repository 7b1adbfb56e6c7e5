import type { ComponentChildren } from "preact";
import { Invite } from "../../shell/Invite";
import { TvSoundButton } from "../../sound/Controls";
import { useAnnouncement } from "../../ui/announce";
import { classes } from "../../ui/Button";
import { Emblem } from "../../ui/Shelf";
import { Shrink } from "../../ui/Shrink";
import { useSleepWarning } from "../awake";
import { Said, useBubbles } from "../Chatter";
import { useRoom } from "../context";

const BUBBLES_ON_A_TV = 2;

interface Props {
  title: string;
  line?: string;
  game?: string;
  class: string;
  /** Whether the page itself shows the code, or must not. */
  noCorner?: boolean;
  children: ComponentChildren;
}

/** The frame of a TV's pages between games. Nothing on it scrolls, or lies over anything else. */
export function TvPage({ title, line, game, class: extra, noCorner, children }: Props) {
  useAnnouncement(title);
  return (
    <main class={classes("tv-page", extra)}>
      <header class="marquee">
        <div class="billing">{game && <Emblem game={game} />}</div>
        <Shrink class="headlines" of={`${title}${line}`}>
          <h1 key={title} class="headline">
            {title}
          </h1>
          {line && <p class="news">{line}</p>}
        </Shrink>
        {!noCorner && <Corner />}
        <TvSoundButton />
      </header>
      <div class="tv-body">{children}</div>
      <Foot />
    </main>
  );
}

export function useShowsCode(): boolean {
  const { room } = useRoom();
  return !room.locked && !room.controls.hide_code;
}

export function Corner() {
  const { code } = useRoom().room;
  return useShowsCode() ? <Invite code={code} small /> : null;
}

/** The strip along the bottom, where chat and notices cover nothing. */
export function Foot({ of, children }: { of?: unknown; children?: ComponentChildren }) {
  const bubbles = useBubbles().slice(-BUBBLES_ON_A_TV);
  const sleepy = useSleepWarning(true);
  return (
    <Shrink class="footlights" of={JSON.stringify([of, bubbles, sleepy])}>
      {children}
      {bubbles.map((bubble) => (
        <Said key={bubble} bubble={bubble} />
      ))}
      {sleepy && bubbles.length === 0 && <p class="paper aside">{sleepy}</p>}
    </Shrink>
  );
}
