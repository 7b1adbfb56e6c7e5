import type { Mood } from "../../folk/cast";
import { colourOf, Folk } from "../../folk/Folk";
import { classes } from "../../ui/Button";
import { useMeasured } from "../../ui/measured";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import { Hand, type Holding, Purse } from "./Hand";
import { Picture } from "./Picture";
import { Prize } from "./Prize";
import { OPENED, PRIZES, type Sale, SCORE, SOLD } from "./sale";
import type { Auction } from "./types.gen";

export interface Buyer {
  who: string;
  name?: string;
  mood?: Mood;
  score: number;
  holding: Holding;
}

interface Props {
  buyers: Buyer[];
  /** The auctions before the one that is being bid in, or revealed. */
  settled: Auction[];
  sale?: Sale;
  still?: boolean;
}

/** For a TV: the rostrum between the two buyers. It fills the box that it is given. */
export function Saleroom({ buyers, settled, sale, still }: Props) {
  const sold = sale && sale.step >= SCORE ? [...settled, sale.auction] : settled;
  return (
    <div ref={useMeasured()} class="saleroom">
      <Rostrum sale={sale} />
      {buyers.map((buyer, seat) => (
        <Desk key={seat} {...buyer} side={seat ? "right" : "left"} still={still} />
      ))}
      <Catalogue buyers={buyers} sold={sold} />
      {PRIZES.map((prize) => (
        <Lot key={prize} prize={prize} sold={sold} isOffered={prize === settled.length + 1} />
      ))}
    </div>
  );
}

function Rostrum({ sale }: { sale?: Sale }) {
  const text = useText("five-auctions");
  const step = sale?.step ?? -1;
  const verdict = sale?.auction.owner === null ? text.noSale : text.sold;
  const call = step >= SOLD ? verdict : text.calls[step];
  return (
    <div
      class={classes("rostrum", step === OPENED && "poised", step >= SOLD && "struck")}
      aria-hidden="true"
    >
      <Picture name="gavel" class="gavel" />
      <Picture name="auctioneer" class={classes("auctioneer", call && "replaced")} />
      <Picture name="auctioneer-calling" class={classes("auctioneer", !call && "replaced")} />
      <Picture name="rostrum" class="lectern" />
      {call && (
        <b key={call} class="call pop">
          {call}
        </b>
      )}
    </div>
  );
}

function Desk(props: Buyer & { side: string; still?: boolean }) {
  const { who, name, mood, score, holding, side, still } = props;
  return (
    <section class={classes("buyer", side)} style={{ "--seat": colourOf(who) }}>
      <Folk who={who} mood={mood} still={still} />
      <div class="desk">
        <div class={classes("desk-plate", mood === "thinking" && "awaited")}>
          {name && (
            <Shrink of={name}>
              <bdi>{name}</bdi>
            </Shrink>
          )}
          <b key={score} class="player-score pop">
            {score}
          </b>
        </div>
        <Purse {...holding} />
      </div>
      {holding.hand !== "idle" && <Hand {...holding} />}
    </section>
  );
}

/** A place for each lot to wait in, which afterwards keeps both bids. */
function Catalogue({ buyers, sold }: { buyers: Buyer[]; sold: Auction[] }) {
  const text = useText("five-auctions");
  return (
    <ol class="catalogue" aria-label={text.shelf}>
      {PRIZES.map((prize, index) => {
        const auction = sold[index];
        const owner = buyers[auction?.owner ?? -1];
        return (
          <li key={prize}>
            <span class="unseen">
              {auction && (owner?.name ?? text.nobody)
                ? text.prizeOf({ prize, name: auction && (owner?.name ?? text.nobody) })
                : text.prize({ prize })}
            </span>
            {owner && <Folk who={owner.who} still class="pop" />}
            <p>{auction?.bids.join(":")}</p>
          </li>
        );
      })}
    </ol>
  );
}

/** A lot travels from the catalogue to the rostrum, and on to its buyer's shelf. */
function Lot({ prize, sold, isOffered }: { prize: number; sold: Auction[]; isOffered: boolean }) {
  const auction = sold[prize - 1];
  const owner = auction?.owner ?? null;
  const haul = sold.filter((each) => each.owner === owner).map((each) => each.prize);
  return (
    <div
      class={classes("exhibit", isOffered && !auction && "on-offer", owner !== null && "bought")}
      style={{
        "--lot": prize,
        "--side": owner ? 1 : -1,
        "--haul": haul.length || 1,
        "--place": haul.indexOf(prize) - (haul.length - 1) / 2,
      }}
    >
      <Prize worth={prize} class={classes(auction && owner === null && "unclaimed")} />
    </div>
  );
}
