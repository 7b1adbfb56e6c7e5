import { Invite } from "../shell/Invite";
import { ReadAloud } from "../shell/ReadAloud";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choose";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { Shelf } from "../ui/Shelf";
import { useText } from "../ui/text";
import { useReadAloud } from "../ui/voice";
import { useRoom } from "./context";
import { People } from "./People";
import { usePicking } from "./plan/planning";
import { RoomNotices } from "./RoomNotices";
import { Scoreboard } from "./Scoreboard";
import { TopLine } from "./TopLine";

export function Lobby() {
  const { room, guides, guideOf, members, isHost, nameOf, send, open } = useRoom();
  const text = useText("lobby");
  const heads = members.filter((each) => each.sitting).length;
  const pick = usePicking();
  const shelf = { heads, onPick: isHost ? pick : (game: string) => open({ rules: game }) };
  const hasPlayed = members.some((each) => each.games > 0);
  const showsCode = isHost && matchMedia("(min-width: 48rem)").matches;
  const title = isHost
    ? text.pick
    : room.host
      ? text.picking({ host: nameOf(room.host) })
      : text.empty;
  const { tapYours } = useText("wardrobe");
  useReadAloud(!hasPlayed && tapYours);
  const others = guides.filter((guide) => !room.suggestions.includes(guide.info.id));
  return (
    <main>
      <TopLine title={title} leading={room.without_reading ? <ReadAloud wordless /> : undefined} />
      <div class="page lobby">
        <RoomNotices />
        <div class="columns">
          {showsCode ? (
            <Invite code={room.code} extra={() => <TvLink />} />
          ) : (
            <div class="paper row">
              <b class="code grow">{room.code}</b>
              <Button name="invite" onClick={() => open("invite")}>
                {text.invite}
              </Button>
            </div>
          )}
          <People />
          {hasPlayed && (
            <Scoreboard>
              {isHost && (
                <Button
                  name="close-evening"
                  onClick={() => send({ type: "close_evening", closed: true })}
                >
                  {text.close}
                </Button>
              )}
            </Scoreboard>
          )}
        </div>
        <section class="stack">
          <div class="row">
            <h2 class="grow">{text.suggested}</h2>
            {isHost && (
              <Switch
                name="without-reading"
                label={text.withoutReading}
                on={room.without_reading}
                onSwitch={(on) => send({ type: "suggest", without_reading: on })}
              />
            )}
          </div>
          <Shelf guides={room.suggestions.map(guideOf)} {...shelf} />
        </section>
        <section class="stack">
          <h2>{text.others}</h2>
          <Shelf guides={others} {...shelf} />
        </section>
      </div>
    </main>
  );
}

/** A second tab, so that the host stays in the room. */
function TvLink() {
  return (
    <a class="button" href={`tv/${useRoom().room.code}`} target="_blank" rel="noreferrer">
      {useText("shell").useAsTv}
    </a>
  );
}

export function InviteDialog() {
  const { room, open } = useRoom();
  const text = useText("lobby");
  const extra = (link: string) => (
    <>
      <CopyButton text={link}>{text.copy}</CopyButton>
      <p class="soft">{text.tv({ address: link.replace(/r\/\w+$/, "tv") })}</p>
    </>
  );
  return (
    <Dialog title={text.invite} onClose={() => open(null)}>
      <Invite code={room.code} extra={extra} />
    </Dialog>
  );
}
