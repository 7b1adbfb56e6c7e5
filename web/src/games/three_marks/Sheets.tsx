import { useState } from "preact/hooks";
import { useDescribed } from "../../ui/announce";
import { classes } from "../../ui/Button";
import { Pick } from "../../ui/Pick";
import { Token } from "../../ui/Token";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Noun } from "./Cards";
import { Drawing, useDescription } from "./Drawing";
import { Verdict } from "./Progress";
import { Prop } from "./Scenery";
import type { Stroke } from "./strokes";
import type { Seen, Turn } from "./types.gen";

/** A clue that draws itself, and does so again when asked. */
export function Clue({ strokes }: { strokes: Stroke[] }) {
  const { place } = useTable();
  const text = useText("three-marks");
  const [showing, setShowing] = useState(0);
  const description = useDescription(strokes);
  const onTv = useOnTv();
  useDescribed(place === "glance" ? undefined : description);
  return (
    <>
      <Drawing key={showing} strokes={strokes} replays={place !== "glance"} />
      {!onTv && strokes.length > 0 && (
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
  const { pictures } = useTable<Seen>().view.options;
  return (
    <>
      <Drawing strokes={turn.strokes} />
      {told && (
        <p class={classes("caption pop", pictures && "pictures")}>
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

export function Untouched() {
  return (
    <div class="blank">
      <Prop name="pencil" />
      <p>{useText("three-marks").opening}</p>
    </div>
  );
}

/** While the sender draws, the others see the back of the canvas. */
export function AtWork({ seat }: { seat: number }) {
  return (
    <div class="blank at-work">
      <Prop name="canvas-back" class="canvas-back" />
      {!useOnTv() && <Token seat={seat} mood="thinking" />}
      <Prop name="pencil" class="scribbling" />
      <p>{useText("three-marks").noHints}</p>
    </div>
  );
}
