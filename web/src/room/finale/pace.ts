import type { Finale, Guest } from "../../wire.gen";
import { momentsOf } from "./Cards";

export const SLIDE_TIME = 5500;
const AWARDS_AT_ONCE = 4;

type Slide = { moment: ReturnType<typeof momentsOf>[number] } | { guests: Guest[] };

/** The slides that a TV shows before it comes to the champion, whose award is the last. */
export function buildUp(finale: Finale): Slide[] {
  const guests = [...finale.guests].reverse();
  const awards = Array.from({ length: Math.ceil(guests.length / AWARDS_AT_ONCE) }, (_, page) => ({
    guests: guests.slice(page * AWARDS_AT_ONCE, (page + 1) * AWARDS_AT_ONCE),
  }));
  return [...momentsOf(finale).map((moment) => ({ moment })), ...awards];
}
