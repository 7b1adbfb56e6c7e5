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

/** In a TV's top line. A TV has no menu, so its language is here too. */
export function TvSoundButton() {
  const text = useText("sound");
  const { muted } = useWatched(settingsOf(true));
  const isLocked = !useWatched(running) && !muted;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={isLocked || muted ? "mute" : "loud"}
        label={isLocked ? text.locked : text.sound}
        name="sound"
        class="icon-button sound-button"
        onClick={() => setOpen(true)}
      >
        {isLocked && <span>{text.locked}</span>}
      </IconButton>
      {isOpen && (
        <Dialog title={text.sound} onClose={() => setOpen(false)}>
          <SoundControls isScreen />
          <LanguageSwitch />
        </Dialog>
      )}
    </>
  );
}

export function SoundControls({ isScreen }: { isScreen: boolean }) {
  const text = useText("sound");
  const { muted } = useWatched(settingsOf(isScreen));
  const toggle = () => {
    adjust(isScreen, { muted: !muted });
    sound("join");
  };
  return (
    <>
      <Button name="mute" onClick={toggle}>
        <Icon name={muted ? "mute" : "loud"} /> {muted ? text.unmute : text.mute}
      </Button>
      <Volumes isScreen={isScreen} />
      <ReadAloud />
    </>
  );
}

function Volumes({ isScreen }: { isScreen: boolean }) {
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
