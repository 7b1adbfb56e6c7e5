import type { Mood } from "../../folk/cast";
import type { Text } from "../../ui/text";
import type { Holding } from "./Hand";
import type { Auction } from "./types.gen";

export const PRIZES = [1, 2, 3, 4, 5];

/** The steps of a sale. Before the first of these, the fists are shaken for two. */
export const [OPENED, SOLD, SCORE, STEPS] = [2, 3, 4, 5];
export const PACE = 680;

export interface Sale {
  auction: Auction;
  step: number;
}

export function holdingIn({ auction, step }: Sale, seat: number): Holding {
  const bid = auction.bids[seat] ?? 0;
  const purse = auction.counters[seat] ?? 0;
  if (step < OPENED) return { hand: "shaken", purse: purse + bid };
  return { hand: "open", bid, purse, won: step >= SOLD && auction.owner === seat };
}

export function moodIn({ auction, step }: Sale, seat: number): Mood {
  if (step < SOLD) return "waiting";
  return auction.owner === seat ? "delighted" : "dismayed";
}

/** The gaps that name a prize and what is sold under its number. */
export function lotOf(prize: number, { lots }: Text<"five-auctions">) {
  return { prize, lot: lots[prize - 1] ?? "" };
}
