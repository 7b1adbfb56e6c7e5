import { classes } from "../../ui/Button";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Round, Seen } from "./types.gen";

const SLIPS = 3;

/** The score pad: the latest rounds' plans and points, which is what players guess from. */
export function Pad({ settled, seats }: { settled: Round[]; seats: number[] }) {
  const { view, names } = useTable<Seen>();
  const text = useText("tiny-plan");
  const first = Math.max(0, settled.length - SLIPS);
  const numbers = Array.from({ length: view.options.rounds }, (_, index) => index + 1);
  return (
    <ol class="pad" aria-label={text.pad}>
      {numbers.slice(first, first + SLIPS).map((number) => {
        const round = settled[number - 1];
        return (
          <li key={number} class={round ? "sheet" : "to-come"}>
            <small>{text.round({ round: number })}</small>
            {round &&
              seats.map((seat) => (
                <p
                  key={seat}
                  role="img"
                  aria-label={text.scored({
                    name: names[seat] ?? "",
                    order: round.reveals.map(({ cards }) => cards[seat] ?? 0).join(", "),
                    count: round.points[seat] ?? 0,
                  })}
                >
                  <Token seat={seat} />
                  {round.reveals.map(({ space, cards, owner }) => (
                    <span key={space} class={classes(owner === seat && "higher")}>
                      {cards[seat]}
                    </span>
                  ))}
                  <b>+{round.points[seat]}</b>
                </p>
              ))}
          </li>
        );
      })}
    </ol>
  );
}
