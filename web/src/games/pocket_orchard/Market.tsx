import type { ComponentChildren } from "preact";
import { classes } from "../../ui/Button";
import { Pick } from "../../ui/Pick";
import { useMark, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Picture } from "./Garden";
import { FRUITS, type Fruit, type Planting } from "./planting";
import type { Seen } from "./types.gen";

/** The market in the hand: four crates to pick from, and what still lies face down. */
export function Market({ planting }: { planting: Planting }) {
  const { view, myTurn, place, suggested, played } = useTable<Seen>();
  const text = useText("pocket-orchard");
  const { market, pile, last } = view.table;
  const named = FRUITS[useMark("market")?.numbers?.[0] ?? -1];
  return (
    <div class="market">
      <fieldset class="stall" aria-label={text.market}>
        <Picture name="awning" class="awning" />
        {market.map((fruit, stall) => {
          const first = market.indexOf(fruit) === stall;
          const crate = <Crate fruit={fruit} refill={stall === last?.stall && pile.join()} />;
          return fruit ? (
            <Pick
              key={stall}
              name={`stall-${stall}`}
              label={text.fruit[fruit]}
              class={classes(fruit === named && "pointed")}
              disabled={!myTurn || place !== "phone"}
              chosen={stall === planting.stall}
              suggested={first && fruit === suggested?.fruit}
              played={first && fruit === played?.fruit}
              onClick={() => planting.pickStall(stall)}
            >
              {crate}
            </Pick>
          ) : (
            <span key={stall}>{crate}</span>
          );
        })}
      </fieldset>
      <Pile pile={pile} />
    </div>
  );
}

interface BoothProps {
  market: (Fruit | null)[];
  pile: number[];
  /** The crate that was emptied last. */
  emptied?: number;
  /** Whoever is shopping. */
  children: ComponentChildren;
}

/** The market from a sofa. */
export function Booth({ market, pile, emptied, children }: BoothProps) {
  const text = useText("pocket-orchard");
  const onOffer = market.flatMap((fruit) => (fruit ? text.fruit[fruit] : []));
  return (
    <div class="booth">
      <div class="shopper">{children}</div>
      <Picture name="awning" class="awning" />
      <div class="crates" role="img" aria-label={`${text.market}: ${onOffer.join(", ")}`}>
        {market.map((fruit, stall) => (
          <Crate key={stall} fruit={fruit} refill={stall === emptied && pile.join()} />
        ))}
      </div>
      <Pile pile={pile} />
    </div>
  );
}

/** A new fruit drops in whenever `refill` changes. */
function Crate({ fruit, refill }: { fruit: Fruit | null; refill: string | false }) {
  return (
    <span class="crate">
      {fruit && (
        <Picture key={refill || "settled"} name={fruit} class={classes(refill && "drop")} />
      )}
    </span>
  );
}

function Pile({ pile }: { pile: number[] }) {
  const text = useText("pocket-orchard");
  return (
    <div
      class="pile"
      role="img"
      aria-label={text.pile({ apples: pile[0] ?? 0, pears: pile[1] ?? 0, plums: pile[2] ?? 0 })}
    >
      <small>{text.faceDown}</small>
      {FRUITS.map((fruit, kind) => (
        <span key={fruit}>
          <Picture name={fruit} />
          {pile[kind]}
        </span>
      ))}
    </div>
  );
}
