import { useEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useDraft } from "../../ui/drafts";
import { GuardedButton } from "../../ui/GuardedButton";
import { TextMove } from "../../ui/TextMove";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Seen } from "./types.gen";

const hasSpace = (typed: string) => /\S\s+\S/.test(typed);
const CLOSED = /[.!?。！？؟]["'”“’)»«]*$/;
/** A title, an initial, an ordinal number, or a word with further dots. As in `terminal.py`. */
const SHORTENED = /^[^\p{L}\p{N}]*(mrs?|ms|dr|prof|st|hr|fr|nr|bzw|ca|vs|[a-z]|\d\d?|.*\..*)\.$/iu;
const LONGEST_TO_READ = 160;
const closes = (word: string) =>
  word.length <= LONGEST_TO_READ && CLOSED.test(word) && !SHORTENED.test(word);

/** The teller's moves. The field stays while a word is being replaced, and so does the focus. */
export function Turn({ draft }: { draft: string }) {
  const { table } = useTable<Seen>().view;
  const text = useText("one-more-word");
  // The tick alone decides. A closing mark sets it, unless the teller has already had their say.
  const [ticked, setTicked] = useDraft<boolean | null>(`ending ${draft}`, null);
  const [closed, setClosed] = useDraft(`closed ${draft}`, false);
  const ending = table.may_end && (ticked ?? closed);
  useFieldFocus(draft);
  return (
    <>
      {table.must_repeat ? (
        <TextMove
          name="repeat"
          draft={`repeat ${draft}`}
          label={table.resume_at ? text.fromWord({ place: table.resume_at + 1 }) : text.sentence}
          send={text.check}
          toMove={(typed) => ({ type: "repeat", text: typed })}
        />
      ) : (
        <div
          class="own-word"
          onInput={(event) => setClosed(closes((event.target as HTMLInputElement).value.trim()))}
        >
          <TextMove
            name="word"
            draft={`word ${draft}`}
            label={ending ? text.lastWord : text.yourWord}
            send={ending ? text.finish : text.send}
            checks={hasSpace}
            toMove={(word) => ({ type: "add", word, ends: ending })}
          />
        </div>
      )}
      {table.may_end && !table.must_repeat && (
        <Button name="ends" class="ends" aria-pressed={ending} onClick={() => setTicked(!ending)}>
          <span class="tick" aria-hidden="true">
            {ending && "✓"}
          </span>
          {text.endsHere}
        </Button>
      )}
      <div class="options">
        <Listed type="ask_hint">{text.askHint}</Listed>
        <Listed type="pass">{text.pass}</Listed>
        <AskReplacement />
      </div>
    </>
  );
}

interface HelpingProps {
  draft: string;
  offered: boolean;
  open: boolean;
  onOpen(open: boolean): void;
  /** The word that has been picked to be turned face up. */
  place: number | null;
}

/** The moves of everyone but the teller. */
export function Helping({ draft, offered, open, onOpen, place }: HelpingProps) {
  const { view, myTurn } = useTable<Seen>();
  const text = useText("one-more-word");
  if (!open)
    return (
      <div class="options">
        <Button name="give-hint" disabled={!offered} onClick={() => onOpen(true)}>
          {text.giveHint}
        </Button>
        <AskReplacement />
      </div>
    );
  const shows = view.legal_moves.filter((move) => move.type === "show");
  const show = shows.find((move) => move.place === place);
  return (
    <>
      <TextMove
        name="hint"
        draft={`hint ${draft}`}
        label={text.yourHint}
        send={text.sendHint}
        toMove={(typed) => ({ type: "hint", text: typed })}
      />
      <div class="pair">
        {!myTurn && (
          <Button name="cancel" onClick={() => onOpen(false)}>
            {text.cancel}
          </Button>
        )}
        {shows.length > 0 && <Confirm move={show}>{show ? text.turnUp : text.tapWord}</Confirm>}
      </div>
    </>
  );
}

export function Replacing() {
  const { view, moment } = useTable<Seen>();
  const text = useText("one-more-word");
  useFieldFocus(moment);
  return (
    <TextMove
      name="replace"
      label={text.insteadOf({ word: view.table.replacing?.word?.replace(/^, /, "") ?? "" })}
      send={text.swap}
      checks={hasSpace}
      toMove={(word) => ({ type: "replace", word })}
    />
  );
}

export function AskReplacement() {
  return <Listed type="ask_replacement">{useText("one-more-word").askReplacement}</Listed>;
}

/** These change places from turn to turn, so the second half of a double tap must not hit one. */
function Listed({ type, children }: { type: string; children: string }) {
  const { view, play } = useTable<Seen>();
  const move = view.legal_moves.find((each) => each.type === type);
  return (
    <GuardedButton name={type} disabled={!move} onClick={() => move && play(move)}>
      {children}
    </GuardedButton>
  );
}

/** With a real keyboard, a turn begins in its field. On a phone, that would hide the sentence. */
function useFieldFocus(turn: string): void {
  useEffect(() => {
    const busy = document.activeElement?.closest("input, textarea, dialog");
    if (!busy && matchMedia("(pointer: fine)").matches)
      document.querySelector<HTMLElement>(".text-move input")?.focus({ preventScroll: true });
  }, [turn]);
}
