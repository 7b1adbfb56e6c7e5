import { LanguageSwitch } from "../shell/LanguageSwitch";
import { Link } from "../shell/router";
import { SoundControls } from "../sound/Controls";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choose";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useText } from "../ui/text";
import { useRoom } from "./context";
import { People } from "./People";
import { HostAway } from "./RoomNotices";
import { ThisGame } from "./ThisGame";

export function Menu() {
  const { room, isHost, isOwner, send, open } = useRoom();
  const [text, history, packs] = [useText("menu"), useText("history"), useText("packs")];
  const [controls, shell, sound] = [useText("controls"), useText("shell"), useText("sound")];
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
        {(isOwner || (isHost && room.banned > 0)) && (
          <Button name="controls" onClick={() => open("controls")}>
            {controls.title}
          </Button>
        )}
        <Link to="" class="button">
          {shell.home}
        </Link>
        <LanguageSwitch />
        <Button name="sound" onClick={() => open("sound")}>
          <Icon name="loud" /> {sound.sound}
        </Button>
      </div>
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
    </Dialog>
  );
}

export function SoundMenu() {
  const { open } = useRoom();
  return (
    <Dialog title={useText("sound").sound} onClose={() => open(null)}>
      <SoundControls isScreen={false} />
    </Dialog>
  );
}
