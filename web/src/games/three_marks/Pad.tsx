import { useId, useState } from "preact/hooks";
import { useAnnouncement, useDescribed } from "../../ui/announce";
import { Button, classes } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { useReadAloud } from "../../ui/voice";
import { useDescription } from "./Drawing";
import type { Draft } from "./draft";
import { Ink } from "./Ink";
import { usePen } from "./pen";
import { Prop } from "./Scenery";
import type { Seen } from "./types.gen";

/** The canvas. Its notes lie on top of it, so that none of them can move it. */
export function Pad({ draft }: { draft: Draft }) {
  const { limits, fouled } = useTable<Seen>().view.table;
  const { strokes } = draft;
  const text = useText("three-marks");
  const help = useId();
  const [refusedAt, setRefusedAt] = useState<unknown>();
  const { stroke, cursor, handlers } = usePen({
    side: limits.canvas,
    mayBegin() {
      setRefusedAt(strokes.length < limits.strokes ? undefined : strokes);
      return strokes.length < limits.strokes;
    },
    finish: draft.add,
    undo: draft.undo,
  });
  const refused = refusedAt === strokes;
  const blank = !stroke && strokes.length === 0;
  const [across, down] = (cursor ?? []).map((along) => Math.round((100 * along) / limits.canvas));
  const description = useDescription(strokes);
  const left = text.strokesLeft({ count: limits.strokes - strokes.length });
  useReadAloud(strokes.length > 0 ? left : text.howToDraw);
  useDescribed(strokes.length > 0 ? `${description} ${left}` : left);
  useDescribed(
    cursor
      ? (stroke ? text.penDown : text.penUp)({ across: across ?? 0, down: down ?? 0 })
      : undefined,
  );
  useAnnouncement(refused ? text.allUsed : undefined);
  return (
    <div
      class="pad"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus and the keys
      tabIndex={0}
      aria-label={text.canvas}
      aria-describedby={help}
      {...{ name: "canvas", ...handlers }}
    >
      <svg class="drawing" viewBox={`0 0 ${limits.canvas} ${limits.canvas}`} aria-hidden="true">
        {[...strokes, ...(stroke ? [stroke] : [])].map((each, index) => (
          <Ink key={index} stroke={each} index={index} />
        ))}
        {cursor && (
          <circle class={classes("nib", stroke && "down")} cx={cursor[0]} cy={cursor[1]} r="18" />
        )}
      </svg>
      {blank && !cursor && (
        <p class="invitation">
          <Prop name="pencil" />
          {fouled.length ? text.drawAgainHere : text.drawHere}
        </p>
      )}
      <p id={help} class={cursor && !refused ? "keys" : "unseen"}>
        {text.keys}
      </p>
      {refused && <p class="caption pop">{text.allUsed}</p>}
    </div>
  );
}

/** "Keep drawing" takes the place of "Done", so that a double tap sends nothing. */
export function PadTools({ draft }: { draft: Draft }) {
  const { limits } = useTable<Seen>().view.table;
  const { strokes, done } = draft;
  const text = useText("three-marks");
  return (
    <div class="tools">
      {done ? (
        <Confirm move={{ type: "send", strokes }} onPlayed={draft.clear}>
          {text.send}
        </Confirm>
      ) : (
        <div class="counting">
          <Button
            name="undo-stroke"
            disabled={!strokes.length}
            aria-label={text.undo}
            title={text.undo}
            onClick={draft.undo}
          >
            <Icon name="undo" />
          </Button>
          <span
            class="pens"
            role="img"
            aria-label={text.strokesLeft({ count: limits.strokes - strokes.length })}
          >
            {Array.from({ length: limits.strokes }, (_, index) => (
              <b key={index} class={classes(`pen-${index}`, index < strokes.length && "used")}>
                {index + 1}
              </b>
            ))}
          </span>
        </div>
      )}
      <Button
        kind={done ? undefined : "primary"}
        name="done"
        disabled={!strokes.length}
        onClick={() => draft.setDone(!done)}
      >
        {done ? <Prop name="pencil" /> : <Icon name="next" />}
        {done ? text.keepDrawing : text.done}
      </Button>
    </div>
  );
}
