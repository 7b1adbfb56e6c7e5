import type { Mood } from "../../folk/cast";
import { colourOf, Folk } from "../../folk/Folk";
import { classes } from "../../ui/Button";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import { Picture } from "./Picture";
import { ONE_TO_FOUR } from "./plan";
import { haulOf, total } from "./raid";
import type { Reveal } from "./types.gen";

export interface Raider {
  who: string;
  name?: string;
  mood?: Mood;
  score: number;
  /** The cards that lie at the spaces, from the left. A null lies face down. */
  cards: (number | null)[];
}

interface Props {
  raiders: Raider[];
  /** The spaces that have been turned over. */
  turned: Reveal[];
  /** The space that the torch shines on. */
  lit?: number;
  still?: boolean;
}

/** For a TV: four cakes on a table between the two players. It is 100cqw by 48cqw. */
export function Kitchen({ raiders, turned, lit, still }: Props) {
  const text = useText("tiny-plan");
  return (
    <div class="kitchen">
      <Picture name="table" class="spread" />
      {lit && <span class="torch" style={{ "--space": lit }} />}
      {raiders.map(({ who, name, mood, score }, seat) => (
        <div key={seat} class="raider" style={{ "--side": seat ? 1 : -1, "--seat": colourOf(who) }}>
          <Folk who={who} mood={mood} still={still} />
          <div class={classes("crate", mood === "thinking" && "awaited")}>
            {name && (
              <Shrink of={name}>
                <bdi>{name}</bdi>
              </Shrink>
            )}
            <b key={score} class="player-score pop">
              {score}
            </b>
          </div>
        </div>
      ))}
      <ol class="platters" aria-label={text.spaces}>
        {ONE_TO_FOUR.map((space) => (
          <Platter key={space} {...{ space, raiders, turned }} />
        ))}
      </ol>
    </div>
  );
}

/** A space: its cake, which flies onto the winner's head, and the two cards laid for it. */
function Platter({ space, raiders, turned }: Props & { space: number }) {
  const text = useText("tiny-plan");
  const reveal = turned[space - 1];
  const owner = reveal?.owner ?? null;
  const below = owner === null ? [] : haulOf(turned.slice(0, space - 1), owner);
  const fate = reveal && (raiders[owner ?? -1]?.name ?? text.nobody);
  return (
    <li
      class={classes(reveal && (owner === null ? "nibbled" : "snatched"))}
      style={{ "--space": space, "--side": owner ? 1 : -1, "--tiers-below": total(below) }}
    >
      <Picture name={`cake-${space}`} class="cake" />
      {reveal && owner === null && <Picture name="mouse" class="mouse" />}
      <b
        class="worth"
        role="img"
        aria-label={
          fate ? text.spaceOf({ count: space, name: fate }) : text.space({ count: space })
        }
      >
        {space}
      </b>
      {raiders.map(({ who, name, cards }, seat) => {
        const card = cards[space - 1];
        return (
          <span
            key={`${seat} ${card}`}
            class={classes(
              "order",
              card === undefined ? "missing" : card === null ? "secret" : "shown",
              reveal && (owner === seat ? "wins" : "loses"),
            )}
            style={{ "--side": seat ? 1 : -1, "--seat": colourOf(who) }}
          >
            {card !== undefined && <Folk who={who} still label={card ? name : undefined} />}
            {card}
          </span>
        );
      })}
    </li>
  );
}
