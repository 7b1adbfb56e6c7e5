import { useState } from "preact/hooks";
import { LanguageSwitch } from "../shell/LanguageSwitch";
import { ReadAloud } from "../shell/ReadAloud";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { useText } from "../ui/text";
import { useWatched } from "../ui/watched";
import { besideScreen, sound } from ".";
import { adjust, LOUDEST, settingsOf } from "./settings";
import { running } from "./unlock";
import "./controls.css";

/** In a TV's top line and a phone's menu. */
export function SoundButton({ isScreen }: { isScreen: boolean }) {
  const text = useText("sound");
  const { muted } = useWatched(settingsOf(isScreen));
  const isLocked = !useWatched(running) && !muted;
  const [isOpen, setOpen] = useState(false);
  const icon = muted ? "mute" : "loud";
  const action = muted ? text.unmute : text.mute;
  const toggle = () => {
    adjust(isScreen, { muted: !muted });
    sound("join");
  };
  if (!isScreen) return <IconButton icon={icon} label={action} onClick={toggle} />;
  return (
    <>
      <IconButton
        icon={isLocked ? "mute" : icon}
        label={isLocked ? text.locked : text.sound}
        name="sound"
        class="icon-button sound-button"
        onClick={() => setOpen(true)}
      >
        {isLocked && <span>{text.locked}</span>}
      </IconButton>
      {isOpen && (
        <Dialog title={text.sound} onClose={() => setOpen(false)}>
          <Button name="mute" onClick={toggle}>
            <Icon name={icon} /> {action}
          </Button>
          <Volumes isScreen />
          <ReadAloud />
          <LanguageSwitch />
        </Dialog>
      )}
    </>
  );
}

export function Volumes({ isScreen }: { isScreen: boolean }) {
  const text = useText("sound");
  const settings = useWatched(settingsOf(isScreen));
  const isQuiet = useWatched(besideScreen);
  return (
    <div class="volumes">
      {(["music", "effects"] as const).map((name) => (
        <label key={name}>
          <span>{text[name]}</span>
          <input
            type="range"
            name={name}
            max={LOUDEST}
            value={settings[name]}
            onInput={(event) => {
              adjust(isScreen, { [name]: event.currentTarget.valueAsNumber, muted: false });
              if (name === "effects") sound("move");
            }}
          />
        </label>
      ))}
      {isQuiet && <p class="soft">{text.besideScreen}</p>}
    </div>
  );
}
