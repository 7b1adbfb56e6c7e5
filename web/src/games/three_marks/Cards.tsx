import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { useLanguage } from "../../ui/language";
import { Pick } from "../../ui/Pick";
import { Shrink } from "../../ui/Shrink";
import { Token } from "../../ui/Token";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Seen } from "./types.gen";
import { useShownWord } from "./words";

/** A noun, in smaller type the longer it is, and under its picture if it has one. */
export function Noun({ word }: { word: string }) {
  const { options, table } = useTable<Seen>().view;
  const ownLanguage = useLanguage();
  const shown = useShownWord()(word);
  const language = shown === word ? options.language : ownLanguage;
  const noun = (
    <bdi class="noun" lang={language} style={{ "--letters": shown.length }}>
      {shown}
    </bdi>
  );
  // A typed noun may be "constructor", which every object has.
  const picture = options.pictures && table.pictures[word];
  if (!picture) return noun;
  return (
    <span class="pictured">
      <Art name={picture} />
      {noun}
    </span>
  );
}

/** A card that cannot be picked. On a TV it cannot grow either, so its noun shrinks. */
export function WordCard({ word, class: look }: { word: string; class: string }) {
  const noun = <Noun word={word} />;
  const shown = useShownWord();
  return useOnTv() ? (
    <Shrink class={look} of={shown(word)}>
      {noun}
    </Shrink>
  ) : (
    <span class={look}>{noun}</span>
  );
}

interface Props {
  cards: string[];
  /** The card that has just been turned up. */
  fresh?: string;
  chosen?: string | null;
  onPick?(word: string): void;
  /** In a reveal: the reader's marker on the guess, and then the card that was meant. */
  guess?: { word: string; seat: number };
  answer?: string;
}

export function Cards({ cards, fresh, chosen, onPick, guess, answer }: Props) {
  const text = useText("three-marks");
  const shown = useShownWord();
  const { options, table } = useTable<Seen>().view;
  return (
    <ul class={classes("cards", options.pictures && "pictures")} aria-label={text.cards}>
      {cards.map((word, index) => {
        const look = classes(
          "word-card sheet",
          word === answer && "meant",
          answer && word !== answer && "ruled-out",
          !onPick && word === chosen && "chosen",
          table.phase === "draw" && chosen && word !== chosen && "passed-over",
        );
        return (
          <li key={`${index} ${word}`} class={classes(word === fresh && "pop")}>
            {onPick ? (
              <Pick
                name={`card-${index}`}
                class={look}
                label={shown(word)}
                chosen={word === chosen}
                onClick={() => onPick(word)}
              >
                <Noun word={word} />
              </Pick>
            ) : (
              <WordCard word={word} class={look} />
            )}
            {word === guess?.word && <Token seat={guess.seat} class="drop" />}
          </li>
        );
      })}
    </ul>
  );
}
