import { useDraft } from "../../ui/drafts";
import type { Reveal } from "../../ui/reveal";
import { Name } from "../../ui/Token";
import { useOnTv, useTable } from "../../ui/table";
import { type Text, useText } from "../../ui/text";
import { Helping, Replacing, Turn } from "./Moves";
import { Counters, Page } from "./Page";
import { OpenBook } from "./pieces";
import { Scroll } from "./Scroll";
import { FEW_WORDS, Sentence } from "./Sentence";
import { LONGEST_QUOTE, Told } from "./Stories";
import { Storytime } from "./Storytime";
import { useTheme } from "./theme";
import type { Board, Seen } from "./types.gen";

/** A story's ending: its words land, then come the faces, and then a counter is taken. */
export const ENDING = { faces: 1, counter: 2, steps: 3, pace: 900 };

export function Telling({ ending }: { ending: Reveal }) {
  const { view, ownViews, names, myTurn, place } = useTable<Seen>();
  const theme = useTheme();
  const text = useText("one-more-word");
  const onTv = useOnTv();
  const { table, seat } = view;
  const turn = `${table.stories.length}/${table.sentence.length}/${table.teller}`;
  const [opened, open] = useDraft(`helping ${turn}`, false);
  const [pointed, point] = useDraft<number | null>(`pointed ${turn}`, null);
  // The teller looks at a shared device too, so it shows no more than the teller may see.
  const ownTeller = ownViews.find((each) => each.seat === table.teller);
  const mayHelp = view.open_moves.includes("hint") && (myTurn || !ownTeller);
  const helping = mayHelp && (opened || myTurn) && place === "phone";
  const shown = (helping || place !== "phone" ? view : (ownTeller ?? ownViews[0] ?? view)).table;
  const last = table.stories.at(-1);
  const actions = view.open_moves.includes("replace") ? (
    <Replacing />
  ) : seat === table.teller ? (
    <Turn draft={turn} />
  ) : (
    seat !== null && (
      <Helping draft={turn} offered={mayHelp} open={helping} onOpen={open} place={pointed} />
    )
  );
  const told = (ending.running || table.sentence.length === 0) && last;
  const isCounted = ending.step >= ENDING.counter;
  const counters = <Counters taken={table.stories.length - Number(!isCounted)} />;
  const laughs = (seat: number) =>
    ending.running ? ending.step >= ENDING.faces : !table.replacing && seat !== table.teller;
  const page = told ? (
    <Told key={table.stories.length} story={told} />
  ) : (
    <>
      {last && (!onTv || isRoomy(table)) && (
        <p class="earlier" lang={view.options.language} dir="auto">
          {last.text}
        </p>
      )}
      <Sentence table={shown} pointing={helping ? { place: pointed, pick: point } : undefined} />
    </>
  );
  // A hint may be pages long. The phones can scroll through it.
  const fits = !onTv || (table.hint?.text.length ?? 0) <= LONGEST_QUOTE;
  const hint = table.hint?.place === null && fits && (
    <p class="bubble pop">
      <Name seat={table.hint.seat} /> <bdi>{table.hint.text}</bdi>
    </p>
  );
  return (
    <Storytime
      prompt={
        ending.running
          ? text.story({ number: table.stories.length })
          : promptFor(view, names, text, place === "phone")
      }
      news={ending.running ? isCounted && endOf(table, names, text) : newsOf(table, names, text)}
      secret={place === "phone" && Boolean(table.hint) && "news"}
      tip={tipFor(view, text)}
      reveal={ending}
      moods={names.map((_, seat) =>
        told
          ? laughs(seat) && "delighted"
          : seat === table.teller
            ? (table.hint_asked || table.slip !== null) && "dismayed"
            : !view.to_act.includes(seat) && seat === table.sentence.at(-1)?.author && "done",
      )}
      lastRound={table.counters === 1}
      actions={actions}
    >
      {onTv ? (
        <OpenBook theme={theme} counters={counters}>
          {page}
          {hint}
        </OpenBook>
      ) : (
        <>
          {counters}
          <Page>
            <Scroll label={text.page} follows={turn}>
              {page}
            </Scroll>
            {hint}
          </Page>
        </>
      )}
    </Storytime>
  );
}

/** Whether a TV has room for the last story above the sentence. */
function isRoomy({ stories, sentence, hint }: Board): boolean {
  return (
    !hint && sentence.length <= FEW_WORDS && (stories.at(-1)?.text.length ?? 0) <= LONGEST_QUOTE
  );
}

function promptFor(
  { table, seat, to_act: awaited, options }: Seen,
  names: string[],
  text: Text<"one-more-word">,
  held: boolean,
) {
  const [actor = 0] = awaited;
  const own = held && actor === seat;
  const [name = "", teller = ""] = [names[actor], names[table.teller ?? 0]];
  if (table.replacing) return own ? text.replace : text.replaces({ name });
  if (table.hint_asked) return own ? text.help({ name: teller }) : text.helps({ name });
  if (table.sentence.length === 0) return own ? text.start : text.starts({ name });
  if (!own) return text.goesOn({ name });
  if (table.must_repeat) return text.typeIt;
  return options.mode === "typed" ? text.add : text.sayIt;
}

function newsOf(table: Board, names: string[], text: Text<"one-more-word">): string | false {
  const name = (seat?: number | null) => names[seat ?? -1] ?? "";
  const word = table.sentence.at(-1);
  if (table.replacing) return text.unwanted;
  if (table.hint_asked) return text.wantsHint({ name: name(table.teller) });
  if (table.slip !== null && !table.hint) return text.slipped({ place: table.slip + 1 });
  if (table.hint && table.slip !== null && table.slip !== table.hint.place)
    return text.slipped({ place: table.slip + 1 });
  if (table.hint && table.hint.text.length > LONGEST_QUOTE)
    return text.hintedAtLength({ name: name(table.hint.seat) });
  if (table.hint) return text.hinted({ name: name(table.hint.seat), hint: table.hint.text });
  if (table.passed.length > 0) return text.passed({ name: name(table.passed.at(-1)) });
  if (word?.text) return text.said({ name: name(word.author), word: word.text.replace(/^, /, "") });
  if (word) return text.added({ name: name(word.author) });
  return endOf(table, names, text);
}

function endOf(
  { stories, counters }: Board,
  names: string[],
  text: Text<"one-more-word">,
): string | false {
  const ender = stories.at(-1)?.authors.at(-1);
  return ender !== undefined && text.ended({ name: names[ender] ?? "", count: counters });
}

function tipFor({ table, seat }: Seen, text: Text<"one-more-word">): string | false {
  if (table.replacing || seat === null) return false;
  if (seat !== table.teller) return text.watchTip;
  if (table.sentence.length === 0) return text.startTip;
  return table.may_end && !table.must_repeat ? text.endTip : text.repeatTip;
}
