import { Art } from "../../ui/Art";
import { Fit } from "../../ui/Fit";
import { Name, Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { Die } from "./Die";
import { Motif } from "./Motif";
import { backOf, usePieces } from "./pieces";
import { useRoles } from "./roles";
import { useText } from "./text";
import type { Attempt, Seen } from "./types.gen";

/** Between two turns the outcome is shown first, then the roll, then the new tile. */
export type Beat = "outcome" | "roll" | "turn";

/** On the left what has just happened, and on the right the face-up tile. */
export function Stage({ beat }: { beat: Beat }) {
  const { view, place } = useTable<Seen>();
  const { last, done, phase } = view.table;
  // A replay has no beats, and stops at each move instead.
  const ended = place === "replay" ? !last?.correct || phase === "roll" : beat === "outcome";
  return (
    <Fit ratio={1.9} class="sheet">
      <div class="stage">
        {last && ended && done === 0 ? (
          <Outcome attempt={last} />
        ) : (
          <>
            <Latest beat={beat} />
            <Next beat={beat} />
          </>
        )}
      </div>
    </Fit>
  );
}

function Outcome({ attempt: { seat, correct, tile, position } }: { attempt: Attempt }) {
  const text = useText();
  return (
    <>
      {tile && (
        <Motif tile={tile} label={text.tile((position ?? 0) + 1)} class={correct ? "" : "wrong"} />
      )}
      <div class="slot">
        <small>
          <Name seat={seat} />
        </small>
        <Art name={correct ? "cheer" : "oops"} class="picture pop" />
        <b>{correct ? text.right : text.wrong}</b>
      </div>
    </>
  );
}

function Latest({ beat }: { beat: Beat }) {
  const { view } = useTable<Seen>();
  const { withPerformer } = useRoles();
  const text = useText();
  const { colours } = usePieces();
  const { last, done, peeked, looks, die, stacks, phase, row } = view.table;
  const look = looks.find(({ seat }) => seat === view.seat);
  if (peeked && look && !withPerformer) {
    return <Motif tile={peeked} label={text.peeked(look.position + 1)} class="peeked" />;
  }
  if (last?.tile && done > 0) {
    const label = (
      <>
        <Token seat={last.seat} /> {text.tile(done)}
      </>
    );
    return <Motif tile={last.tile} label={label} class="performed" />;
  }
  if (phase === "final") return null;
  const opening = !last && row.length <= 1;
  return (
    <div class="slot supply">
      {die && <Die face={die} rolling={beat === "roll" || opening} />}
      <b>{die && beat === "turn" && colours[die].category}</b>
      <ul aria-label={text.stacks}>
        {stacks.map(({ colour, left }) => (
          <li key={colour} class={left ? "" : "empty"}>
            <Art name={backOf(colour)} alt={text.stack(colours[colour].name, left)} />
            <span aria-hidden="true">{left}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Next({ beat }: { beat: Beat }) {
  const { face_up: faceUp, phase } = useTable<Seen>().view.table;
  const text = useText();
  if (faceUp && beat === "turn") return <Motif tile={faceUp} label={text.faceUp} class="face-up" />;
  return (
    <div class="slot">
      <small />
      {phase === "final" ? (
        <Art name="crown" class="picture" />
      ) : (
        <i class="picture place" aria-hidden="true">
          ?
        </i>
      )}
      <b>
        {phase === "final"
          ? text.allDown
          : phase === "choose" && beat === "turn" && text.freeChoice}
      </b>
    </div>
  );
}
