import { useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { Fit } from "../../ui/Fit";
import { useSize } from "../../ui/measured";
import { Name, Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { type Beat, useEnded } from "./beats";
import { Motif } from "./Motif";
import { useRoles } from "./roles";
import { Supply } from "./Supply";
import type { Attempt, Seen } from "./types.gen";

/** In free space of a smaller ratio than this, the pictures are drawn larger. */
const TALL = 1.45;

/** A phone's board: on the left what has just happened, and on the right the face-up tile. */
export function Stage({ beat }: { beat: Beat }) {
  const { view, place } = useTable<Seen>();
  const { last, done, phase } = view.table;
  const [tall, setTall] = useState(false);
  const space = useSize<HTMLDivElement>((_, width, height) => setTall(width < TALL * height));
  // A replay has no beats, and stops at each move instead.
  const stopped = place === "replay" && done === 0 && (!last?.correct || phase === "roll");
  const ended = useEnded(beat) ?? (stopped ? last : null);
  return (
    <div ref={space} class="stage-space">
      <Fit ratio={tall ? 1.28 : 1.9} class="sheet">
        <div class={tall ? "stage tall" : "stage"}>
          {ended ? (
            <Outcome attempt={ended} told={beat !== "suspense"} />
          ) : (
            <>
              <Latest beat={beat} />
              <Next beat={beat} />
            </>
          )}
        </div>
      </Fit>
    </div>
  );
}

function Outcome({ attempt, told }: { attempt: Attempt; told: boolean }) {
  const { seat, correct, tile, position } = attempt;
  const text = useText("grimaffen");
  const picture = !told ? "drummer" : correct ? "cheer" : "oops";
  return (
    <>
      {tile ? (
        <Motif
          tile={tile}
          label={text.tile({ tile: (position ?? 0) + 1 })}
          class={told && !correct ? "wrong" : ""}
        />
      ) : (
        <div class="slot">
          <small />
          <Token
            seat={seat}
            mood={!told ? "thinking" : correct ? "delighted" : "dismayed"}
            class="picture"
          />
        </div>
      )}
      <div class="slot">
        <small>
          <Name seat={seat} />
        </small>
        <Art key={picture} name={picture} class={told ? "picture pop" : "picture drumming"} />
        <b>{!told ? text.drumRoll : correct ? text.right : text.wrong}</b>
      </div>
    </>
  );
}

function Latest({ beat }: { beat: Beat }) {
  const { view } = useTable<Seen>();
  const { withPerformer } = useRoles();
  const text = useText("grimaffen");
  const { last, done, peeked, looks, phase } = view.table;
  const look = looks.find(({ seat }) => seat === view.seat);
  if (peeked && look && !withPerformer) {
    return <Motif tile={peeked} label={text.peeked({ tile: look.position + 1 })} class="peeked" />;
  }
  if (last?.tile && done > 0) {
    const label = (
      <>
        <Token seat={last.seat} /> {text.tile({ tile: done })}
      </>
    );
    return <Motif tile={last.tile} label={label} class="performed" />;
  }
  return phase === "final" ? null : <Supply beat={beat} />;
}

function Next({ beat }: { beat: Beat }) {
  const { face_up: faceUp, phase } = useTable<Seen>().view.table;
  const text = useText("grimaffen");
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
