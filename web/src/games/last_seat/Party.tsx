import { Fragment } from "preact";
import type { Mood } from "../../folk/cast";
import { classes } from "../../ui/Button";
import { useMeasured } from "../../ui/measured";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import { Chairs } from "./Chairs";
import { Runner } from "./Runner";
import type { Scramble } from "./scramble";
import type { Round } from "./types.gen";

export interface Guest {
  who: string;
  mood?: Mood;
  /** A hand is no secret, and stays in view after its card has been chosen. */
  hand: number[];
  hasChosen: boolean;
  name?: string;
  /** With one, the guest has a place card. */
  score?: number;
  /** The cards in the hand that the coach points at. */
  marked?: number[];
}

export interface PartyProps {
  guests: Guest[];
  /** The rounds before the one that is being chosen for, or scrambled for. */
  settled: Round[];
  pairs: number[];
  scramble?: Scramble;
  /** The seats that the coach points at. */
  atStake?: number[];
  still?: boolean;
}

/** The row of seats, and the guests in front of it. It fills the box that it is given. */
export function Party(props: PartyProps) {
  const { guests, settled, scramble, still } = props;
  return (
    <div
      ref={useMeasured()}
      class="party"
      style={{ "--guests": guests.length, "--chair": settled.length + 1 }}
    >
      <Chairs {...props} />
      <ul class="guests">
        {guests.map((guest, seat) => (
          <li key={seat} style={{ "--home": (seat + 0.5) / guests.length }}>
            <span class="unseen">{guest.name}</span>
            <Runner {...{ guest, seat, scramble, still }} last={settled.at(-1)} />
            <CardsLeft {...guest} />
            {guest.score !== undefined && <PlaceCard {...guest} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

function CardsLeft({ name = "", hand, hasChosen, marked }: Guest) {
  const text = useText("last-seat");
  if (hand.length === 0) return null;
  const label = (hasChosen ? text.chose : text.holds)({ name, cards: hand.join(", ") });
  return (
    <p class="cards-left" role="img" aria-label={label}>
      {hand.map((card, index) => (
        <Fragment key={card}>
          {index > 0 && <i>·</i>}
          <b class={classes(marked?.includes(card) && "marked")}>{card}</b>
        </Fragment>
      ))}
    </p>
  );
}

function PlaceCard({ name, score, mood }: Guest) {
  return (
    <div class={classes("place-card", mood === "thinking" && "awaited")}>
      <Shrink of={name}>
        <bdi aria-hidden="true">{name}</bdi>
      </Shrink>
      <b key={score} class="player-score pop">
        {score}
      </b>
    </div>
  );
}
