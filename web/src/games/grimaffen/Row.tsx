import { useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { Button, classes } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useMeasured } from "../../ui/measured";
import { Pick } from "../../ui/Pick";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Beat } from "./beats";
import { Motif } from "./Motif";
import { backOf } from "./pieces";
import { useRoles } from "./roles";
import type { Seen } from "./types.gen";

/** More tiles than this are drawn small, unless they must be large enough to tap. */
const ROOMY = 14;

/** The tiles in the order in which they were drawn. A judge taps one to peek. */
export function Row({ beat }: { beat: Beat }) {
  const { view, play, moment } = useTable<Seen>();
  const { judged, judge, withPerformer } = useRoles();
  const text = useText("grimaffen");
  const { tiles, colours } = useText("grimaffen");
  const [asked, ask] = useState<{ position: number; moment: string }>();
  const { row, face_up: faceUp, done, looks, revealed, phase, last } = view.table;
  const settled = beat === "turn";
  // Until the next turn begins, neither the row's length nor a face-up tile tells the outcome.
  const shown = settled ? row : row.slice(0, last?.length);
  const checking = settled && !judged && (phase === "perform" || phase === "final");
  const peek = (position: number) =>
    withPerformer ? ask({ position, moment }) : play({ type: "peek", position }, judge?.seat ?? 0);
  return (
    <div ref={useMeasured()} class="trail" style={{ "--tiles": shown.length || 1 }}>
      <ol
        class={classes(shown.length > ROOMY && "long", judge && "tappable")}
        aria-label={text.row}
      >
        {shown.map((colour, position) => {
          const tile = settled && (revealed[position] || (position === row.length - 1 && faceUp));
          const due = checking && position === done;
          const shows = tile ? tiles[tile].name : text.faceDown;
          const label = [
            text.tile({ tile: position + 1 }),
            colours[colour].name,
            shows,
            due && text.due,
          ]
            .filter(Boolean)
            .join(", ");
          const name = tile || backOf(colour);
          const tappable = judge && settled && !tile;
          const art = <Art key={name} name={name} alt={tappable ? "" : label} class="flip" />;
          return (
            <li
              key={position}
              class={classes(due && "due", checking && position < done && "done")}
              style={{ "--order": revealed.length ? position : 0 }}
            >
              {tappable ? (
                <Pick
                  name={`peek-${position}`}
                  label={`${label}: ${text.peek}`}
                  onClick={() => peek(position)}
                >
                  {art}
                </Pick>
              ) : (
                art
              )}
              <b aria-hidden="true">{position + 1}</b>
              <span class="lookers">
                {looks.map(
                  (look) =>
                    look.position === position && (
                      <Token key={look.seat} seat={look.seat} class="drop" />
                    ),
                )}
              </span>
            </li>
          );
        })}
      </ol>
      {judge && asked?.moment === moment && (
        <SharedPeek judge={judge} position={asked.position} onClose={() => ask(undefined)} />
      )}
    </div>
  );
}

interface PeekProps {
  judge: Seen;
  position: number;
  onClose(): void;
}

/** On a device that the performer can see, a peek waits until they look away. */
function SharedPeek({ judge, position, onClose }: PeekProps) {
  const { play, names } = useTable<Seen>();
  const text = useText("grimaffen");
  const [turned, setTurned] = useState(false);
  const { peeked, looks, performer } = judge.table;
  const arrived = looks.some((look) => look.seat === judge.seat && look.position === position);
  const turn = async () => setTurned(await play({ type: "peek", position }, judge.seat ?? 0));
  return (
    <Dialog title={text.peeked({ tile: position + 1 })} onClose={onClose}>
      <p>{text.lookAway({ name: names[performer ?? 0] ?? "" })}</p>
      {turned && arrived && peeked && (
        <div role="status">
          <Motif tile={peeked} label={text.tile({ tile: position + 1 })} class="peeked" />
        </div>
      )}
      <Button
        kind="primary"
        name={turned ? "turn-back" : "turn-over"}
        onClick={turned ? onClose : turn}
      >
        {turned ? text.turnBack : text.turnOver}
      </Button>
    </Dialog>
  );
}
