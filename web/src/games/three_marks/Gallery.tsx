import { useState } from "preact/hooks";
import { Best } from "../../ui/Best";
import { classes } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Fit } from "../../ui/Fit";
import { Pick } from "../../ui/Pick";
import { Scene } from "../../ui/Scene";
import { Shrink } from "../../ui/Shrink";
import { Name, Token } from "../../ui/Token";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Noun } from "./Cards";
import { Drawing } from "./Drawing";
import { bestInShow, useOutcome } from "./narration";
import { Verdict } from "./Progress";
import { Prop } from "./Scenery";
import type { Seen, Turn } from "./types.gen";
import { useShownWord } from "./words";
import "./gallery.css";

/** All eight drawings in their frames, and the score beside the pair's best. A tap replays one. */
export function Gallery() {
  const { view, place } = useTable<Seen>();
  const { turns, score } = view.table;
  const text = useText("three-marks");
  const outcome = useOutcome();
  const shown = useShownWord();
  const { pictures } = view.options;
  // A plaque with pictures is taller.
  const [onTv, inHand] = pictures ? [1.09, 0.65] : [1.27, 0.76];
  const [opened, open] = useState<Turn>();
  const best = bestInShow(turns);
  return (
    <Scene
      prompt={text.theEnd({ score, of: turns.length })}
      setting={<Prop name="gallery" class="backdrop" />}
      highlight={
        best &&
        (best.right
          ? text.masterpiece[best.strokes.length - 1]?.({ word: shown(best.word) })
          : text.modernArt({ word: shown(best.word), guess: shown(best.guess) }))
      }
    >
      <Fit ratio={useOnTv() ? onTv : inHand}>
        <ol class={classes("gallery", pictures && "pictures")} aria-label={text.gallery}>
          {turns.map((turn, index) => (
            <li key={index} class="drop" style={{ "--index": index }}>
              {place === "glance" ? (
                <Exhibit turn={turn} honoured={turn === best} />
              ) : (
                <Pick name={`drawing-${index}`} label={outcome(turn)} onClick={() => open(turn)}>
                  <Exhibit turn={turn} honoured={turn === best} />
                </Pick>
              )}
            </li>
          ))}
          <li class="tally">
            <b>{text.outOf({ score, of: turns.length })}</b>
            <Best />
          </li>
        </ol>
      </Fit>
      {opened && (
        <Dialog title={shown(opened.word)} onClose={() => open(undefined)}>
          <div class="close-up sheet">
            <Drawing strokes={opened.strokes} replays />
          </div>
          {pictures && (
            <div class="compared sheet">
              <Nouns turn={opened} />
            </div>
          )}
          <p>
            {text.drawnBy} <Name seat={opened.sender} />. {outcome(opened)}
          </p>
        </Dialog>
      )}
    </Scene>
  );
}

function Exhibit({ turn, honoured }: { turn: Turn; honoured: boolean }) {
  const shown = useShownWord();
  return (
    <div class="exhibit">
      <div class={turn.right ? "frame sheet gilt" : "frame sheet"}>
        <Drawing strokes={turn.strokes} />
        <Verdict right={turn.right} />
        <Token seat={turn.sender} />
        {honoured && <Prop name="best-in-show" class="honour pop" />}
      </div>
      <Shrink class="plaque sheet" of={shown(turn.word) + shown(turn.guess)}>
        <Nouns turn={turn} />
      </Shrink>
    </div>
  );
}

/** What was meant, and any wrong guess struck out. */
function Nouns({ turn }: { turn: Turn }) {
  return (
    <>
      <Noun word={turn.word} />{" "}
      {!turn.right && (
        <s>
          <Noun word={turn.guess} />
        </s>
      )}
    </>
  );
}
