import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { Fit } from "../../ui/Fit";
import { useMoods } from "../../ui/moods";
import { Pick } from "../../ui/Pick";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useMark, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Bidders } from "./Bidders";
import { Demo } from "./Demo";
import type { Holding } from "./Hand";
import { Picture } from "./Picture";
import { Saleroom } from "./Saleroom";
import { Shelf } from "./Shelf";
import { holdingIn, lotOf, moodIn, PACE, PRIZES, SCORE, SOLD, STEPS } from "./sale";
import type { Auction, Bid, Seen } from "./types.gen";
import "./style.css";
import "./saleroom.css";

function Screen() {
  const { view, names, figures, myTurn, played, place } = useTable<Seen>();
  const text = useText("five-auctions");
  const onTv = useOnTv();
  const [picked, pick] = useChoice<number>();
  const { auctions, prize, own_bid: ownBid, decided_by: decidedBy, counters } = view.table;
  const reveal = useReveal(auctions.length, STEPS, { pace: PACE });
  const usualMoods = useMoods(reveal.running);
  const last = auctions.at(-1);
  // Off the TV, the last auction stays on the table until somebody starts on the next.
  const bidding = !reveal.running && prize && (onTv || myTurn || view.to_act.length === 1);
  const shown = last && !bidding ? { auction: last, step: reveal.step } : undefined;
  const sale = reveal.running ? shown : undefined;
  const settled = sale ? auctions.slice(0, -1) : auctions;
  const scores = (reveal.step >= SCORE ? last : settled.at(-1))?.scores ?? [0, 0];
  const moods = usualMoods.map((mood, seat) => (sale ? moodIn(sale, seat) : mood));
  const moves = view.legal_moves;
  const move = played ?? (moves.length === 1 ? moves[0] : moves[picked ?? -1]);
  const left = view.seat ?? 0;
  // The coach's example lies in the hands, until the player picks a bid.
  const example = useMark("hands")?.numbers;
  const lasts = Boolean(useMark("later"));

  const outcome = ({ prize, bids, owner }: Auction) =>
    owner === null
      ? text.tied({ ...lotOf(prize, text), bid: bids[0] ?? 0 })
      : text.takes({
          ...lotOf(prize, text),
          name: names[owner] ?? "",
          high: Math.max(...bids),
          low: Math.min(...bids),
        });
  const news = () => {
    if (sale) return sale.step >= SOLD && outcome(sale.auction);
    if (decidedBy === "counters")
      return text.byCounters({ most: Math.max(...counters), fewest: Math.min(...counters) });
    if (view.result && !decidedBy) return text.allLevel;
    return ownBid === null ? last && outcome(last) : text.yours({ count: ownBid });
  };
  const prompt = () => {
    if (sale && sale.step < SOLD) return text.showing(lotOf(sale.auction.prize, text));
    if (!prize) return sale && text.closed;
    return myTurn
      ? text.ask(lotOf(prize, text))
      : (sale || view.to_act.length > 1) && text.bothBid(lotOf(prize, text));
  };
  const holding = (seat: number): Holding => {
    if (shown) return holdingIn(shown, seat);
    const supposed = typeof picked === "number" ? undefined : example?.[seat === view.seat ? 0 : 1];
    if (supposed !== undefined) {
      const purse = (counters[seat] ?? 0) - supposed;
      return { hand: "open", bid: supposed, purse, imagined: seat !== view.seat, lasts };
    }
    const bid = seat === view.seat ? (ownBid ?? move?.counters) : undefined;
    const awaited = view.to_act.includes(seat);
    const hand = !awaited ? "closed" : seat === view.seat ? "open" : "idle";
    return { hand, bid, purse: (counters[seat] ?? 0) - (bid ?? 0) };
  };
  const buyers = figures.map((who, seat) => ({
    who,
    name: names[seat],
    mood: moods[seat],
    score: scores[seat] ?? 0,
    holding: holding(seat),
  }));
  const worth = shown?.auction.prize ?? prize ?? 0;
  const isSold = reveal.step >= SOLD;
  return (
    <Scene
      prompt={prompt()}
      news={news()}
      secret={!sale && ownBid !== null && "news"}
      tip={myTurn ? text.tips[worth - 1] : text.waitTip}
      scores={scores}
      moods={moods}
      reveal={reveal}
      lastRound={prize === PRIZES.length}
      cast="own"
      setting={<Picture name="saleroom" class="backdrop" />}
      actions={myTurn && <Bids move={move} pick={pick} />}
    >
      {onTv ? (
        <Saleroom buyers={buyers} settled={settled} sale={sale} still={place === "glance"} />
      ) : (
        <Fit ratio={100 / 86} class="sheet">
          <Shelf settled={isSold ? auctions : settled} offered={sale ? worth : prize} left={left} />
          <Bidders
            seats={[left, 1 - left]}
            holdings={buyers.map((buyer) => buyer.holding)}
            moods={moods}
            worth={worth}
            owner={isSold ? shown?.auction.owner : undefined}
          />
        </Fit>
      )}
    </Scene>
  );
}

function Bids({ move, pick }: { move?: Bid; pick(counters: number): void }) {
  const { view, suggested, played } = useTable<Seen>();
  const text = useText("five-auctions");
  return (
    <>
      <div class="bids">
        {view.legal_moves.map(({ counters }) => (
          <Pick
            key={counters}
            name={`bid-${counters}`}
            label={text.counters({ count: counters })}
            chosen={!played && counters === move?.counters}
            suggested={counters === suggested?.counters}
            played={counters === played?.counters}
            onClick={() => pick(counters)}
          >
            {counters}
          </Pick>
        ))}
      </div>
      <Confirm move={move}>{move ? text.bid({ count: move.counters }) : text.choose}</Confirm>
    </>
  );
}

export default { Screen, Demo } satisfies GameScreen<Seen>;
