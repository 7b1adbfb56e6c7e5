import { Folk } from "../../folk/Folk";
import { classes } from "../../ui/Button";
import { useText } from "../../ui/text";
import type { PartyProps } from "./Party";
import { Picture } from "./Picture";
import { SCORE, SIT } from "./scramble";

const CHAIRS = [1, 2, 3, 4, 5];

/** The five seats, from a bucket to a throne, and who sits on each. */
export function Chairs({ guests, settled, pairs, scramble, atStake, still }: PartyProps) {
  const text = useText("last-seat");
  const reached = (step: number) =>
    scramble && scramble.step >= step ? [...settled, scramble.round] : settled;
  return (
    <ol
      class={classes("chairs", scramble && scramble.step < SIT && "racing")}
      aria-label={text.row}
    >
      {CHAIRS.map((chair, index) => {
        const round = reached(SIT)[index];
        const owner = guests[round?.owner ?? -1];
        const played = round?.cards.map((card, seat) => `${guests[seat]?.name} ${card}`) ?? [];
        return (
          <li
            key={chair}
            class={classes(
              index === settled.length && "current",
              round && !owner && "toppled",
              atStake?.includes(chair) && "pointed",
            )}
            style={{ "--chair": chair }}
          >
            <span class="unseen">
              {[text.chair({ chair: chair, name: owner?.name ?? text.empty }), ...played].join(
                ". ",
              )}
            </span>
            <Picture name={`seat-${chair}`} class="furniture" />
            {owner && settled[index] && <Folk who={owner.who} still={still} class="sitter" />}
            <b class="worth" aria-hidden="true">
              {chair}
            </b>
            {reached(SCORE)[index] && pairs.includes(chair - 1) && (
              <b class="pair pop" role="img" aria-label={text.pair}>
                +2
              </b>
            )}
          </li>
        );
      })}
    </ol>
  );
}
