import { useEffect, useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { Pick } from "../../ui/Pick";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { backOf, type Colour } from "./pieces";
import { useRoles } from "./roles";
import type { Seen } from "./types.gen";

/** For so many milliseconds a new picker takes no tap, or a double tap would put a player out. */
const DOUBLE_TAP = 350;

export function Actions() {
  const { view, myTurn, practice } = useTable<Seen>();
  const { judged, judge } = useRoles();
  const text = useText("grimaffen");
  if (judge) return <Verdict seat={judge.seat ?? 0} />;
  if (!myTurn) return null;
  if (view.table.phase === "choose") return <Colours />;
  if (!judged) return <Picker />;
  return practice ? null : <p class="notice">{text.howToPerform}</p>;
}

function Colours() {
  const { view } = useTable<Seen>();
  const text = useText("grimaffen");
  const { colours } = text;
  const [picked, pick] = useChoice<Colour>();
  return (
    <>
      <div class="colours">
        {view.table.stacks.map(({ colour, left }) => (
          <Pick
            key={colour}
            name={`colour-${colour}`}
            label={`${text.stack({ colour: colours[colour].name, left })}, ${colours[colour].category}`}
            chosen={colour === picked}
            disabled={!left}
            onClick={() => pick(colour)}
          >
            <Art name={backOf(colour)} />
            {colours[colour].name}
          </Pick>
        ))}
      </div>
      <Confirm move={picked && { type: "choose", colour: picked }}>
        {picked ? text.take({ colour: colours[picked].name }) : text.pickColour}
      </Confirm>
    </>
  );
}

function Picker() {
  const { view, play, moment } = useTable<Seen>();
  const { tiles } = useText("grimaffen");
  const [readyFor, setReadyFor] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setReadyFor(moment), DOUBLE_TAP);
    return () => clearTimeout(timer);
  }, [moment]);
  const ready = readyFor === moment;
  return (
    <div class="picker">
      {/* The buttons are kept from tile to tile, and with them the keyboard's place. */}
      {view.legal_moves.map(
        (move, index) =>
          "tile" in move && (
            <Pick
              key={index}
              name={move.tile}
              label={tiles[move.tile].name}
              aria-disabled={!ready}
              onClick={() => ready && play(move)}
            >
              <Art key={moment} name={move.tile} class="pop" />
              {tiles[move.tile].name}
            </Pick>
          ),
      )}
    </div>
  );
}

function Verdict({ seat }: { seat: number }) {
  const { view, names, play } = useTable<Seen>();
  const text = useText("grimaffen");
  const [correct, pick] = useChoice<boolean>();
  const watch = useRoles().withPerformer ? text.judgesJudge : text.judge;
  const performer = names[view.table.performer ?? 0] ?? "";
  return (
    <>
      <div class="verdicts">
        <Button name="right" aria-pressed={correct === true} onClick={() => pick(true)}>
          <Art name="cheer" /> {text.right}
        </Button>
        <Button name="wrong" aria-pressed={correct === false} onClick={() => pick(false)}>
          <Art name="oops" /> {text.wrong}
        </Button>
      </div>
      <Button
        kind="primary"
        name="confirm"
        disabled={correct === null}
        onClick={() => play({ type: "verdict", correct: correct === true }, seat)}
      >
        {correct === null ? watch : correct ? text.passOn : text.sendOut({ name: performer })}
      </Button>
    </>
  );
}
