import { useState } from "preact/hooks";
import { Best } from "../../ui/Best";
import { Dialog } from "../../ui/Dialog";
import { Fit } from "../../ui/Fit";
import { Pick } from "../../ui/Pick";
import { Name, Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { Noun } from "./Cards";
import { Drawing } from "./Drawing";
import { Verdict } from "./Progress";
import { useText } from "./text";
import type { Seen, Turn } from "./types.gen";

export function useOutcome(): (turn: Turn) => string {
  const { names } = useTable();
  const text = useText();
  return ({ sender, right, word, guess }) => {
    const reader = names[1 - sender] ?? "";
    return right ? text.found(reader, word) : text.missed(reader, word, guess);
  };
}

/** All eight drawings, and the score beside the pair's best. A tap replays one. */
export function Gallery() {
  const { view, place } = useTable<Seen>();
  const { turns, score } = view.table;
  const text = useText();
  const outcome = useOutcome();
  const [opened, open] = useState<Turn>();
  return (
    <>
      <Fit ratio={place === "tv" ? 1.4 : 0.86}>
        <ol class="gallery" aria-label={text.gallery}>
          {turns.map((turn, index) => (
            <li key={index} class="drop" style={{ "--index": index }}>
              <Pick
                name={`drawing-${index}`}
                class="picture sheet"
                label={outcome(turn)}
                onClick={() => open(turn)}
              >
                <Drawing strokes={turn.strokes} replays />
                <Token seat={turn.sender} />
                <Verdict right={turn.right} />
                <Noun word={turn.word} />{" "}
                {!turn.right && (
                  <s>
                    <Noun word={turn.guess} />
                  </s>
                )}
              </Pick>
            </li>
          ))}
          <li>
            <div class="tally">
              <b>{text.outOf(score, turns.length)}</b>
              <Best />
            </div>
          </li>
        </ol>
      </Fit>
      {opened && (
        <Dialog title={opened.word} onClose={() => open(undefined)}>
          <div class="close-up sheet">
            <Drawing strokes={opened.strokes} replays />
          </div>
          <p>
            {text.drawnBy} <Name seat={opened.sender} />. {outcome(opened)}
          </p>
        </Dialog>
      )}
    </>
  );
}
