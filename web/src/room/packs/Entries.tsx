import { useState } from "preact/hooks";
import { Button, classes } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useText } from "../../ui/text";
import type { PackPreview } from "../../wire.gen";

const PREVIEWED = 60;

export function isTooLong(word: string, preview: PackPreview): boolean {
  return [...word].length > preview.longest;
}

/** A list as it was read. A tap mends or drops an entry. */
export function Entries({
  preview,
  onChange,
}: {
  preview: PackPreview;
  onChange(entries: string[]): void;
}) {
  const text = useText("packs");
  const { entries } = preview;
  const [showsAll, setShowsAll] = useState(false);
  const [mending, setMending] = useState<{ word: string; now: string }>();
  const shown = entries.filter(
    (word, at) => showsAll || at < PREVIEWED || isTooLong(word, preview),
  );
  const replace = (now: string) => {
    const mended = entries.map((each) => (each === mending?.word ? now.trim() : each));
    onChange([...new Set(mended)].filter(Boolean));
    setMending(undefined);
  };
  return (
    <div class="row preview">
      {shown.map((word) => (
        <button
          key={word}
          type="button"
          class={classes("person", isTooLong(word, preview) && "problem")}
          onClick={() => setMending({ word, now: word })}
        >
          <bdi>{word}</bdi>
        </button>
      ))}
      {shown.length < entries.length && (
        <Button onClick={() => setShowsAll(true)}>{text.all}</Button>
      )}
      {mending && (
        <Dialog title={text.entry} onClose={() => setMending(undefined)}>
          <label class="field">
            {text.entry}
            <input
              dir="auto"
              name="entry"
              value={mending.now}
              onInput={(event) => setMending({ ...mending, now: event.currentTarget.value })}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.isComposing) return;
                event.preventDefault(); // or the pack around it would be saved
                replace(mending.now);
              }}
            />
          </label>
          <div class="row">
            <Button name="drop" onClick={() => replace("")}>
              {text.drop}
            </Button>
            <Button kind="primary" class="grow" name="mend" onClick={() => replace(mending.now)}>
              {text.mend}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
