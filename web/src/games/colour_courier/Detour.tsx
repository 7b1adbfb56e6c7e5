import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { Swatch } from "./Swatch";
import { useText } from "./text";
import type { Chain, Seen } from "./types.gen";

/** A player's words. Long ones shrink to fit. */
export function Clue({ words }: { words: string }) {
  return (
    <bdi class="clue" style={{ "--length": words.length }}>
      {words}
    </bdi>
  );
}

/** A parcel's way from hand to hand. `shown` counts its stops, and one more opens the parcel. */
export function Detour({ chain, shown = Infinity }: { chain: Chain; shown?: number }) {
  const { names } = useTable<Seen>();
  const text = useText();
  const isOpen = shown > chain.route.length;
  return (
    <div class="detour sheet" style={{ "--stops": chain.route.length }}>
      <div class="contents">
        {isOpen ? <Swatch colour={chain.colour} class="pop" /> : <Art name="parcel" class="shut" />}
        {isOpen && (
          <b class={classes("stamp", chain.delivered ? "arrived" : "strayed")}>
            {chain.delivered ? text.delivered : text.lost}
          </b>
        )}
      </div>
      <ol>
        {chain.route.map((seat, stop) => {
          const clue = chain.clues[stop];
          return (
            <li key={seat}>
              <span class="courier">
                <Token seat={seat} />
                <bdi>{names[seat]}</bdi>
              </span>
              {stop >= shown ? (
                <span class="folded" />
              ) : clue ? (
                <p class="slip drop">
                  <Clue words={clue} />
                </p>
              ) : (
                <p class="guess drop">
                  {text.guesses} <Swatch colour={chain.guess} />
                </p>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
