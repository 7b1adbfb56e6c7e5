import { useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { useAnnouncement } from "../../ui/announce";
import { Pick } from "../../ui/Pick";
import { useTable } from "../../ui/table";
import { Noun } from "./Cards";
import { Drawing, useDescription } from "./Drawing";
import { Verdict } from "./Progress";
import type { Stroke } from "./strokes";
import { useText } from "./text";
import type { Turn } from "./types.gen";

/** A clue that draws itself, and does so again when asked. */
export function Clue({ strokes }: { strokes: Stroke[] }) {
  const { place } = useTable();
  const text = useText();
  const [showing, setShowing] = useState(0);
  useAnnouncement(useDescription(strokes));
  return (
    <>
      <Drawing key={showing} strokes={strokes} replays />
      {place !== "tv" && (
        <Pick
          class="again"
          name="again"
          label={text.again}
          title={text.again}
          onClick={() => setShowing(showing + 1)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <circle cx="12" cy="12" r="10.5" />
            <path d="m10 8 6 4-6 4z" />
          </svg>
        </Pick>
      )}
    </>
  );
}

/** The last clue, which stays up to be talked about. */
export function Solved({ turn, told }: { turn: Turn; told: boolean }) {
  return (
    <>
      <Drawing strokes={turn.strokes} />
      {told && (
        <p class="caption pop">
          {turn.right ? (
            <Verdict right />
          ) : (
            <s>
              <Noun word={turn.guess} />
            </s>
          )}
          <Noun word={turn.word} />
        </p>
      )}
    </>
  );
}

/** An empty sheet, with a pencil that scribbles while the sender is at work. */
export function Blank({ busy, note }: { busy: boolean; note: string }) {
  return (
    <div class={busy ? "blank busy" : "blank"}>
      <Art name="pencil" />
      <p>{note}</p>
    </div>
  );
}
