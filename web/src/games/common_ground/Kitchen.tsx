import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { Shrink } from "../../ui/Shrink";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { asQuestion, useText } from "../../ui/text";
import { Bowl } from "./Bowl";
import { spellings } from "./Links";
import { Lettering, Nouns, Placard, Place, Star } from "./pieces";
import { Summary, Track } from "./Score";
import type { Showing } from "./showing";
import type { Pair, Seen } from "./types.gen";

/** The TV's board: the bowl and its nouns on the shelf, and everyone at the table below. */
export function Kitchen(showing: Showing) {
  const { view, inOwnLanguage } = useTable<Seen>();
  const { table } = view;
  const { reveal, pair, turned, counted } = showing;
  const track = <Track pairs={counted} revealing={reveal.running} />;
  if (table.phase === "over" && !pair)
    return (
      <Fit key="over" ratio={1.27} class="kitchen menu">
        {track}
        <Shrink of={table.pairs.length}>
          <Summary />
        </Shrink>
      </Fit>
    );
  return (
    <Fit ratio={2.1} class="kitchen">
      {table.phase === "nouns" ? (
        <div class="shelf-of-nouns filling">
          <Bowl count={table.in_bowl} filling />
        </div>
      ) : table.phase === "bowl" ? (
        <Pinboard />
      ) : (
        <>
          {track}
          <Nouns words={(pair?.prompts ?? table.prompts).map(inOwnLanguage)}>
            <Verdict pair={turned ? undefined : pair} />
          </Nouns>
        </>
      )}
      <Diners {...showing} />
    </Fit>
  );
}

function Pinboard() {
  const { view, inOwnLanguage } = useTable<Seen>();
  const { bowl, variants } = view.table;
  const text = useText("common-ground");
  return (
    <div class="pinboard">
      <Shrink of={bowl.map(inOwnLanguage).join()}>
        <ul aria-label={text.inBowl({ count: bowl.length })}>
          {bowl.map((word, index) => (
            <li key={word} class="pop" style={{ animationDelay: `${index * 0.03}s` }}>
              <bdi>{inOwnLanguage(word)}</bdi>
            </li>
          ))}
        </ul>
        {variants.length > 0 && (
          <p>{text.countOnce({ words: variants.map((forms) => forms.join(" = ")) })}</p>
        )}
      </Shrink>
    </div>
  );
}

/** What stands between the two nouns: the bowl, a match's star, or a lifebelt. */
function Verdict({ pair }: { pair?: Pair }) {
  const { proposal, in_bowl: count } = useTable<Seen>().view.table;
  const text = useText("common-ground");
  if (!pair) return <Bowl count={count} />;
  if (pair.matched) return <Star alt={text.match} />;
  const word = pair.rescue ?? (proposal && asQuestion(proposal));
  return (
    <div key={word} class={classes("lifeline", pair.rescue && "caught")}>
      <Art name="rescue" alt={text.rescue} />
      {word && (
        <div>
          <Lettering>{word}</Lettering>
        </div>
      )}
    </div>
  );
}

function Diners({ reveal, pair, turned, moods }: Showing) {
  const { view, names } = useTable<Seen>();
  const { phase } = view.table;
  const groups = turned ? undefined : pair?.groups;
  const order = groups?.flatMap(({ seats }) => seats) ?? [...names.keys()];
  const isAwaited = (seat: number) => !reveal.running && view.to_act.includes(seat);
  const isWriting = phase === "nouns" || phase === "links";
  const hasLink = (seat: number) =>
    turned || (phase === "links" && view.to_act.length > 0 && !isAwaited(seat));
  return (
    <div class="diners" style={{ "--places": view.players }}>
      {names.map((_, seat) => {
        const group = groups?.find(({ seats }) => seats[0] === seat);
        return (
          (groups ? group : hasLink(seat)) && (
            <Placard
              key={seat}
              place={order.indexOf(seat)}
              span={group?.seats.length}
              word={group ? spellings(group) : turned?.[seat]}
            />
          )
        );
      })}
      {names.map((name, seat) => (
        <Place
          key={seat}
          place={order.indexOf(seat)}
          doing={isAwaited(seat) ? isWriting && "writing" : phase === "nouns" && "tossing"}
        >
          <Token seat={seat} mood={moods[seat]} />
          <div class={classes("place-card", isAwaited(seat) && "lit")}>
            <Lettering>{name}</Lettering>
          </div>
        </Place>
      ))}
    </div>
  );
}
