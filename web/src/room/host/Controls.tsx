import { AreYouSure } from "../../ui/AreYouSure";
import { Button } from "../../ui/Button";
import { Choose, Switch } from "../../ui/Choose";
import { Dialog } from "../../ui/Dialog";
import { useText } from "../../ui/text";
import { useRoom } from "../context";

const SWITCHES = ["no_deputies", "approval", "hide_code", "no_chat", "filter"] as const;
const TIMERS = [0, 15, 30, 60, 120, 300];

export function Controls() {
  const { room, isOwner, send, open } = useRoom();
  const text = useText("controls");
  return (
    <Dialog title={text.title} onClose={() => open(null)}>
      {isOwner && <OwnersControls />}
      {isOwner && room.screens > 0 && (
        <Button name="dismiss-screens" onClick={() => send({ type: "dismiss_screens" })}>
          {text.screens({ count: room.screens })}
        </Button>
      )}
      {room.banned > 0 && (
        <Button name="lift-bans" onClick={() => send({ type: "lift_bans" })}>
          {text.lift({ count: room.banned })}
        </Button>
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

function OwnersControls() {
  const { room, personOf, send } = useRoom();
  const text = useText("controls");
  const { controls } = room;
  const timers = [...new Set([...TIMERS, controls.timer])];
  return (
    <>
      <Switch
        name="classroom"
        label={text.classroom}
        on={SWITCHES.every((name) => controls[name])}
        onSwitch={(classroom) => send({ type: "set_controls", classroom })}
      />
      <div class="indented">
        <Switch
          name="host-watches"
          label={text.watching}
          on={!personOf(room.owner)?.sitting}
          onSwitch={(on) => send({ type: "seat", person: room.owner ?? 0, sitting: !on })}
        />
        {SWITCHES.map((name) => (
          <Switch
            key={name}
            name={name}
            label={text[name]}
            on={controls[name]}
            onSwitch={(on) => send({ type: "set_controls", [name]: on })}
          />
        ))}
        <Choose
          name="timer"
          label={text.timer}
          value={String(controls.timer)}
          choices={timers.map((each) => [String(each), text.seconds({ count: each })])}
          onChoose={(seconds) => send({ type: "set_controls", timer: Number(seconds) })}
        />
      </div>
    </>
  );
}
