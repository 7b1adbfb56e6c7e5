import { classes } from "../../ui/Button";
import { Pick } from "../../ui/Pick";
import { Shrink } from "../../ui/Shrink";
import { Token } from "../../ui/Token";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Seen } from "./types.gen";

/** A noun, in smaller type the longer it is. */
export function Noun({ word }: { word: string }) {
  const { language } = useTable<Seen>().view.options;
  return (
    <bdi class="noun" lang={language} style={{ "--letters": word.length }}>
      {word}
    </bdi>
  );
}

/** A card that cannot be picked. On a TV it cannot grow either, so its noun shrinks. */
export function WordCard({ word, class: look }: { word: string; class: string }) {
  const noun = <Noun word={word} />;
  return useOnTv() ? (
    <Shrink class={look} of={word}>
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
  return (
    <ul class="cards" aria-label={text.cards}>
      {cards.map((word, index) => {
        const look = classes(
          "word-card sheet",
          word === answer && "meant",
          answer && word !== answer && "ruled-out",
          !onPick && word === chosen && "chosen",
        );
        return (
          <li key={`${index} ${word}`} class={classes(word === fresh && "pop")}>
            {onPick ? (
              <Pick
                name={`card-${index}`}
                class={look}
                label={word}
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
