import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { Name } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { Word } from "./Scraps";
import { useText } from "./text";
import type { Pair, Seen } from "./types.gen";

/** A slip for each player: blank, folded, or turned up in a reveal. */
export function Slips({ pair, faceUp = 0 }: { pair?: Pair; faceUp?: number }) {
  const { view, names } = useTable<Seen>();
  // The odd ones out turn first, so that a match comes with the last slips.
  const turned = (pair?.groups ?? [])
    .flatMap(({ seats, words }) => seats.map((seat, index) => ({ seat, word: words[index] })))
    .reverse()
    .slice(0, faceUp);
  return (
    <ul class={classes("slips", !pair && "being-written")}>
      {names.map((_, seat) => {
        const word = turned.find((each) => each.seat === seat)?.word;
        const written = pair || (view.to_act.length > 0 && !view.to_act.includes(seat));
        return (
          <li key={seat} class={classes("slip", word ? "turned" : written ? "folded" : "blank")}>
            <p>{word && <Word>{word}</Word>}</p>
            <Name seat={seat} />
          </li>
        );
      })}
    </ul>
  );
}

/** The revealed links, with equal words together, and a rescue that has been proposed. */
export function Groups({ pair }: { pair: Pair }) {
  const { proposal } = useTable<Seen>().view.table;
  const text = useText();
  return (
    <>
      <ul class="slips">
        {pair.groups.map(({ seats, words }, index) => (
          <li key={seats[0]} class={classes("slip", seats.length > 1 && "match pop")}>
            <p>
              <Word>{[...new Set(words)].join(" · ")}</Word>
            </p>
            <div class="writers">
              {seats.map((seat) => (
                <Name key={seat} seat={seat} />
              ))}
            </div>
            {pair.matched && index === 0 && (
              <b class="point">
                <Art name="match" alt={text.match} />
                +1
              </b>
            )}
          </li>
        ))}
      </ul>
      {proposal && (
        <p class="proposal sheet drop">
          <Art name="rescue" alt={text.rescue} />
          <Word>{`${proposal}?`}</Word>
        </p>
      )}
    </>
  );
}
