import type { ComponentChildren } from "preact";
import { classes } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useDraft } from "../../ui/drafts";
import { TextMove } from "../../ui/TextMove";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Clue } from "./Detour";
import { type Colour, Swatches } from "./Swatch";
import type { Move, Seen } from "./types.gen";

const WORDS = [1, 2, 3];
const COLOURS_IN_PLAY = 6;

/** What the seat has to do now: its part of the board, and its controls. */
export function useErrand(): { board: ComponentChildren; actions?: ComponentChildren } {
  const { view, names } = useTable<Seen>();
  const text = useText("colour-courier");
  const { palette, colours, task, clue, own_clue: ownClue, own_colour: ownColour } = view.table;
  const turn = `${task} ${view.table.chains.length} ${clue}`;
  const [colour, setColour] = useDraft<Colour | null>(`colour to ${turn}`, null);
  const [six, setSix] = useDraft("six", palette.slice(0, COLOURS_IN_PLAY));
  const toggle = (one: Colour) =>
    setSix(six.includes(one) ? six.filter((each) => each !== one) : [...six, one]);
  const sender = names[((view.seat ?? 0) + view.players - 1) % view.players] ?? "";
  const received = clue && <Label caption={text.from({ name: sender })} clue={clue} />;
  const choosing = <Swatches colours={colours} chosen={[colour]} onPick={setColour} />;
  const onShow = <Swatches colours={colours.length > 0 ? colours : palette} />;
  switch (task) {
    case "pick":
      return {
        board: <Swatches colours={palette} chosen={six} onPick={toggle} />,
        actions: (
          <Confirm move={six.length === COLOURS_IN_PLAY && { type: "pick", colours: six }}>
            {COLOURS_IN_PLAY - six.length < 0
              ? text.putBack({ count: -(COLOURS_IN_PLAY - six.length) })
              : text.pickMore({ count: COLOURS_IN_PLAY - six.length })}
          </Confirm>
        ),
      };
    case "send":
      return {
        board: choosing,
        actions: colour ? (
          <ClueField
            draft={turn}
            label={text.describe({ colour: text.colours[colour] })}
            toMove={(words) => ({ type: "send", colour, clue: words })}
          />
        ) : (
          <Confirm move={null}>{text.tapAColour}</Confirm>
        ),
      };
    case "rewrite":
      return {
        board: [onShow, received],
        actions: (
          <ClueField
            draft={turn}
            label={text.newWords}
            toMove={(words) => ({ type: "rewrite", clue: words })}
          />
        ),
      };
    case "guess":
      return {
        board: [received, choosing],
        actions: (
          <Confirm move={colour && { type: "guess", colour }}>
            {colour ? text.deliver({ colour: text.colours[colour] }) : text.tapAColour}
          </Confirm>
        ),
      };
    case null: {
      const caption = ownColour
        ? text.youSent({ colour: text.colours[ownColour] })
        : text.youPassed;
      return { board: [onShow, ownClue && <Label caption={caption} clue={ownClue} />] };
    }
  }
}

function Label({ caption, clue }: { caption: string; clue: string }) {
  return (
    <p class="label sheet drop">
      <small>{caption}</small>
      <Clue words={clue} />
    </p>
  );
}

function ClueField(props: { draft: string; label: string; toMove(words: string): Move }) {
  const text = useText("colour-courier");
  return (
    <TextMove
      {...props}
      name="clue"
      send={text.passOn}
      checks={() => true}
      // Blanks stand in for the words to come: an unfinished clue is no fault.
      toCheck={(words) =>
        props.toMove(words + " ␣".repeat(Math.max(0, WORDS.length - countWords(words))))
      }
      note={(words) => (
        <span class="word-count">
          {WORDS.map((number) => (
            <i key={number} class={classes(number <= countWords(words) && "filled")} />
          ))}
          {text.wordCount({ count: countWords(words) })}
        </span>
      )}
    />
  );
}

function countWords(text: string): number {
  return text.split(/\s+/).filter((word) => /[^\p{P}\p{C}]/u.test(word)).length;
}
