import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { Name } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { asQuestion, useText } from "../../ui/text";
import { Word } from "./Scraps";
import type { Showing } from "./showing";
import type { Group, Pair, Seen } from "./types.gen";

/** A group's word, in each way that it was spelt. */
export const spellings = ({ words }: Group) => [...new Set(words)].join(" · ");

/** A slip for each player: blank, folded, or turned up in a reveal. */
export function Slips({ turned }: Pick<Showing, "turned">) {
  const { view, names } = useTable<Seen>();
  return (
    <ul class={classes("slips", !turned && "being-written")}>
      {names.map((_, seat) => {
        const word = turned?.[seat];
        const written = turned || (view.to_act.length > 0 && !view.to_act.includes(seat));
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
  const text = useText("common-ground");
  return (
    <>
      <ul class="slips">
        {pair.groups.map((group, index) => (
          <li key={group.seats[0]} class={classes("slip", group.seats.length > 1 && "match pop")}>
            <p>
              <Word>{spellings(group)}</Word>
            </p>
            <div class="writers">
              {group.seats.map((seat) => (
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
      {(pair.rescue || proposal) && (
        <p class="proposal sheet drop">
          <Art name="rescue" alt={text.rescue} />
          <Word>{pair.rescue ?? asQuestion(proposal ?? "")}</Word>
        </p>
      )}
    </>
  );
}
