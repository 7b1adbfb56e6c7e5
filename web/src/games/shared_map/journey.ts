import { sameCell } from "../../ui/Grid";
import type { Cell } from "../../ui/table";
import type { Text } from "../../ui/text";
import type { Board, Seen } from "./types.gen";

/** A group that found one of the shortest routes is shown its own. */
export function shortestRoute({ result, table: { route, best_route: best } }: Seen): Cell[] {
  return result?.winners.length && route.length === best.length ? route : best;
}

/** For each landmark, the segment that first led to it, or -1. */
function firstVisits({ landmarks, route }: Board): number[] {
  return landmarks.map((landmark) => route.findIndex((cell) => sameCell(cell, landmark)));
}

/** The seat whose landmark the last segment was the first to reach, or -1. */
export function justVisited(table: Board): number {
  return table.drawn_by.length > 0 ? firstVisits(table).indexOf(table.drawn_by.length) : -1;
}

export function bestMoment({ table, result }: Seen, text: Text<"shared-map">): string {
  const { landmarks, route, segments_left: left } = table;
  const visits = firstVisits(table).filter((segment) => segment > 0);
  const runFrom = (segment: number): number =>
    visits.includes(segment) ? 1 + runFrom(segment + 1) : 0;
  const run = Math.max(0, ...visits.map(runFrom));
  const arrived = Boolean(result?.winners.length);
  if (arrived && left === 0) return text.best.lastSegment;
  if (run > 1) return text.best.run({ count: run });
  if (arrived) return text.best.spare({ count: left });
  if (visits.length > 0) return text.best.visited({ count: visits.length, all: landmarks.length });
  return text.best.explored({ count: new Set(route.map(String)).size });
}
