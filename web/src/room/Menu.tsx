import { LanguageSwitch } from "../shell/LanguageSwitch";
import { ReadAloud } from "../shell/ReadAloud";
import { Link } from "../shell/router";
import { SoundButton, Volumes } from "../sound/Controls";
import { AreYouSure } from "../ui/AreYouSure";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choose";
import { Dialog } from "../ui/Dialog";
import { useText } from "../ui/text";
import { useRoom } from "./context";
import { People } from "./People";
import { HostAway } from "./RoomNotices";
import { ThisGame } from "./ThisGame";

export function Menu() {
  const { room, isHost, isOwner, send, open } = useRoom();
  const [text, history, packs] = [useText("menu"), useText("history"), useText("packs")];
  const [controls, shell] = [useText("controls"), useText("shell")];
  return (
    <Dialog title={text.title({ code: room.code })} onClose={() => open(null)}>
      <HostAway />
      <div class="row">
        <Button name="invite" onClick={() => open("invite")}>
          {text.invite}
        </Button>
        <Button name="history" onClick={() => open("history")}>
          {history.title}
        </Button>
        {isHost && (
          <Button name="packs" onClick={() => open("packs")}>
            {packs.title}
          </Button>
        )}
        {(isOwner || (isHost && room.screens + room.banned > 0)) && (
          <Button name="controls" onClick={() => open("controls")}>
            {controls.title}
          </Button>
        )}
        <Link to="" class="button">
          {shell.home}
        </Link>
        <LanguageSwitch />
        <ReadAloud />
        <SoundButton isScreen={false} />
      </div>
      <Volumes isScreen={false} />
      {room.table && <ThisGame table={room.table} />}
      {room.table && <People />}
      {isHost && (
        <Switch
          name="lock"
          label={text.lock}
          on={room.locked}
          onSwitch={(locked) => send({ type: "lock", locked })}
        />
      )}
      {isOwner && (
        <AreYouSure
          name="delete-room"
          question={text.sureRemove}
          onSure={() => send({ type: "delete_room" })}
        >
          {text.remove}
        </AreYouSure>
      )}
    </Dialog>
  );
}
