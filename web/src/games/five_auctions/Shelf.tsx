import { classes } from "../../ui/Button";
import { Token } from "../../ui/Token";
import { useMark, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Prize } from "./Prize";
import { PRIZES } from "./sale";
import type { Auction, Seen } from "./types.gen";

interface Props {
  settled: Auction[];
  offered: number | null;
  /** The seat whose bids stand on the left, as its hand does. */
  left: number;
}

/** The five prizes, with who took each and what both paid. */
export function Shelf({ settled, offered, left }: Props) {
  const { names } = useTable<Seen>();
  const text = useText("five-auctions");
  const later = useMark("later")?.numbers ?? [];
  const seats = [left, 1 - left];
  return (
    <ol class="shelf" aria-label={text.shelf}>
      {PRIZES.map((prize, index) => {
        const sold = settled[index];
        const owner = sold?.owner ?? null;
        const paid = sold
          ? seats.map((seat) => text.paid({ name: names[seat] ?? "", bid: sold.bids[seat] ?? 0 }))
          : [];
        const fate = sold && (names[owner ?? -1] ?? text.nobody);
        return (
          <li
            key={prize}
            class={classes(prize === offered && "offered", later.includes(prize) && "pointed")}
          >
            <span class="unseen">
              {[fate ? text.prizeOf({ prize, name: fate }) : text.prize({ prize }), ...paid].join(
                ". ",
              )}
            </span>
            <Prize worth={prize} class={classes(sold && owner === null && "unclaimed")} />
            {owner !== null && <Token seat={owner} class="owner drop" />}
            {sold && (
              <p aria-hidden="true">
                {seats.map((seat) => (
                  <span key={seat} class={classes(seat === owner && "higher")}>
                    <Token seat={seat} />
                    {sold.bids[seat]}
                  </span>
                ))}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
