import { Button, classes } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { complain } from "../ui/Toast";
import { useText } from "../ui/text";
import { offlineVoice, readsAloud, setReadsAloud } from "../ui/voice";
import { useWatched } from "../ui/watched";

/** Turns reading aloud on and off. It needs no reading itself. */
export function ReadAloud({ wordless }: { wordless?: boolean }) {
  const text = useText("shell");
  const isOn = useWatched(readsAloud);
  const toggle = () =>
    isOn || offlineVoice() ? setReadsAloud(!isOn, text.readingAloud) : complain(text.noVoice);
  return (
    <Button name="read-aloud" aria-pressed={isOn} title={text.readAloud} onClick={toggle}>
      <Icon name="voice" />
      <span class={classes(wordless && "unseen")}>{text.readAloud}</span>
    </Button>
  );
}
