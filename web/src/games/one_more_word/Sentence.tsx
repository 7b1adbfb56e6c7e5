import { classes } from "../../ui/Button";
import { Pick } from "../../ui/Pick";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Board, Seen, Tile } from "./types.gen";

/** Choosing a word to turn face up for the teller. */
export interface Pointing {
  place: number | null;
  pick(place: number): void;
}

/** Up to this many tiles are drawn at their full size. */
export const FEW_WORDS = 9;

const RIGHT_TO_LEFT =
  /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** By the first letter in view. With every tile face down, by the last story or the theme. */
function directionOf({ sentence, stories, theme }: Board): "rtl" | "ltr" {
  const texts = [...sentence.map((tile) => tile.text), stories[stories.length - 1]?.text, theme];
  return RIGHT_TO_LEFT.test(texts.join(" ")) ? "rtl" : "ltr";
}

/** The sentence so far as tiles, and a gap for the next word. */
export function Sentence({ table, pointing }: { table: Board; pointing?: Pointing }) {
  const { language } = useTable<Seen>().view.options;
  const text = useText("one-more-word");
  const { sentence, teller, slip, hint, replacing } = table;
  const size = sentence.length > 24 ? "tiny" : sentence.length > FEW_WORDS && "small";
  return (
    <ol class={classes("sentence", size)} aria-label={text.sentence} dir={directionOf(table)}>
      {sentence.map((tile, place) => {
        const withdrawn = replacing && place === sentence.length - 1;
        const look = classes(
          withdrawn && "gap",
          place === slip && "slip",
          place === hint?.place && "hinted",
        );
        const word = <Word key={tile.text} tile={tile} look={look} language={language} />;
        return (
          <li key={place}>
            {pointing && !tile.face_up ? (
              <Pick
                name={`word-${place}`}
                label={tile.text ?? ""}
                chosen={place === pointing.place}
                onClick={() => pointing.pick(place)}
              >
                {word}
              </Pick>
            ) : (
              word
            )}
          </li>
        );
      })}
      {teller !== null && !replacing && (
        <li class="tile gap" aria-hidden="true">
          <Token seat={teller} />…
        </li>
      )}
    </ol>
  );
}

function Word({ tile, look, language }: { tile: Tile; look: string; language?: string }) {
  const text = useText("one-more-word");
  const side =
    tile.text === null ? "face-down flip" : tile.face_up ? "face-up flip" : "unseen-by-teller";
  return (
    <span class={classes("tile", side, look)}>
      <Token seat={tile.author} />
      {tile.text === null ? (
        <span class="unseen">{text.faceDown}</span>
      ) : (
        <bdi lang={language}>{tile.text}</bdi>
      )}
    </span>
  );
}
