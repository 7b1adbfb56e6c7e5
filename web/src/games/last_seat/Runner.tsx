import { colourOf, Folk } from "../../folk/Folk";
import { classes } from "../../ui/Button";
import { useText } from "../../ui/text";
import type { Guest } from "./Party";
import { Picture } from "./Picture";
import { BUMP, DASH, hasTwin, laneOf, moodIn, type Scramble, SIT } from "./scramble";
import type { Round } from "./types.gen";

interface Props {
  guest: Guest;
  seat: number;
  scramble?: Scramble;
  /** The round before, whose card stays beside a guest who has not chosen anew. */
  last?: Round;
  still?: boolean;
}

/** A guest with a card, who dances, dashes for the seat, and then falls over or sits down. */
export function Runner({ guest, seat, scramble, last, still }: Props) {
  const text = useText("last-seat");
  const step = scramble?.step ?? -1;
  const round = scramble?.round ?? (guest.hasChosen ? undefined : last);
  const card = round?.cards[seat];
  const twinned = round && hasTwin(round, seat) && (!scramble || step >= BUMP);
  const fallen = scramble && twinned;
  const leadsTwins = round?.cards.indexOf(card ?? 0) === seat;
  const won = round?.owner === seat && (!scramble || step >= SIT);
  const mood = scramble ? moodIn(scramble, seat) : guest.mood;
  return (
    <div
      class={classes(
        "runner",
        !still && mood === "thinking" && "dancing",
        step >= DASH && "away",
        step === DASH && "dashing",
        fallen && "fallen",
        scramble && won && "seated",
      )}
      style={{
        "--seat": colourOf(guest.who),
        "--lane": scramble && laneOf(scramble.round, seat),
        "--speed": card,
        "--falls": leadsTwins ? -1 : 1,
      }}
    >
      <div class="body">
        <Folk who={guest.who} mood={mood} still={still} />
      </div>
      {fallen && !leadsTwins && <Picture name="bump" class="bump" />}
      {fallen && <Picture name="dizzy" class="dizzy" />}
      {(card || guest.hasChosen) && (
        <b
          key={card}
          class={classes(
            "bid",
            !card && "secret",
            card && !scramble && "spent",
            twinned && "twinned",
            won && "won",
          )}
        >
          {card}
        </b>
      )}
      {twinned && <span class="unseen">{text.twin}</span>}
    </div>
  );
}
