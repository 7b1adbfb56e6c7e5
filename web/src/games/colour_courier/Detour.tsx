import { classes } from "../../ui/Button";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { art } from "./pieces";
import { Swatch } from "./Swatch";
import type { Chain, Seen } from "./types.gen";

/** A player's words. Long ones shrink to fit. */
export function Clue({ words }: { words: string }) {
  return (
    <bdi class="clue" style={{ "--length": words.length }}>
      {words}
    </bdi>
  );
}

interface ContentsProps {
  chain: Pick<Chain, "colour" | "delivered">;
  isOpen: boolean;
}

/** The parcel, which rattles until it is opened. Then its colour, stamped with its fate. */
export function Contents({ chain: { colour, delivered }, isOpen }: ContentsProps) {
  const text = useText("colour-courier");
  return (
    <div class={classes("contents sheet", !isOpen && "wrapped")}>
      {isOpen ? (
        <>
          <Swatch colour={colour} class="pop" />
          <b class={classes("stamp", delivered && "arrived")}>
            {delivered ? text.delivered : text.lost}
          </b>
        </>
      ) : (
        <img class="shut" src={art("parcel")} alt="" />
      )}
    </div>
  );
}

/** A parcel's way from hand to hand. `shown` counts its stops, and one more opens the parcel. */
export function Detour({ chain, shown = Infinity }: { chain: Chain; shown?: number }) {
  const { names } = useTable<Seen>();
  const text = useText("colour-courier");
  return (
    <div class="detour sheet">
      <Contents chain={chain} isOpen={shown > chain.route.length} />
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
