import { Art } from "../../ui/Art";
import { Best } from "../../ui/Best";
import { classes } from "../../ui/Button";
import { Token } from "../../ui/Token";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Word } from "./Scraps";
import type { Pair, Seen } from "./types.gen";

export const PAIRS = 6;

/** A place for each pair's star or lifebelt, and the two counted apart. */
export function Track({ pairs, revealing }: { pairs: Pair[]; revealing: boolean }) {
  const { phase } = useTable<Seen>().view.table;
  const text = useText("common-ground");
  const talking = !revealing && (phase === "match" || phase === "rescue");
  const current = pairs.length - Number(talking);
  return (
    <div class={classes("track", useOnTv() && "sheet")}>
      <ol aria-label={text.pairs}>
        {Array.from({ length: PAIRS }, (_, index) => {
          const pair = pairs[index];
          const decided = pair && (pair.matched || index !== current);
          return (
            <li key={index} aria-current={index === current}>
              {decided ? <Outcome pair={pair} /> : index + 1}
            </li>
          );
        })}
      </ol>
      <p>
        {text.matches({ count: pairs.filter((pair) => pair.matched).length })},{" "}
        {text.rescues({ count: pairs.filter((pair) => pair.rescue).length })}
      </p>
    </div>
  );
}

function Outcome({ pair }: { pair: Pair }) {
  const text = useText("common-ground");
  if (pair.matched) return <Art name="match" alt={text.match} class="pop" />;
  if (pair.rescue) return <Art name="rescue" alt={text.rescue} class="pop" />;
  return <span class="nothing" role="img" aria-label={text.none} />;
}

/** The six pairs, each with the word that scored or, if none did, all that were tried. */
export function Summary() {
  const { view, inOwnLanguage } = useTable<Seen>();
  const { pairs } = view.table;
  return (
    <>
      <ol class="summary sheet">
        {pairs.map((pair, index) => {
          const links = pair.groups.map(({ words }) => words[0] ?? "");
          const scored = pair.matched ? links[0] : pair.rescue;
          return (
            <li key={index} class="drop" style={{ animationDelay: `${index * 0.15}s` }}>
              <Outcome pair={pair} />
              <bdi class="pair">{pair.prompts.map(inOwnLanguage).join(" + ")}</bdi>
              <span class={classes("link", !scored && "tried")}>
                {scored ? <Word>{scored}</Word> : <bdi>{links.join(", ")}</bdi>}
                {pair.matched && (
                  <span class="like-minds">
                    {pair.groups[0]?.seats.map((seat) => (
                      <Token key={seat} seat={seat} />
                    ))}
                  </span>
                )}
              </span>
            </li>
          );
        })}
      </ol>
      <Best />
    </>
  );
}
