import { useTable } from "../../ui/table";
import type { Seen } from "./types.gen";

export interface Roles {
  /** Whether people judge this turn. If not, the game checks each motif. */
  judged: boolean;
  /** The view of a seat at this device that may peek and judge. */
  judge?: Seen;
  /** Whether the performer looks at this same device. */
  withPerformer: boolean;
}

export function useRoles(): Roles {
  const { view, ownViews, bots, place } = useTable<Seen>();
  const { performer } = view.table;
  const judged =
    view.options.mode === "live" &&
    performer !== null &&
    !bots.includes(performer) &&
    view.players - bots.length > 1;
  const judges = [view, ...ownViews].filter(({ legal_moves: moves }) =>
    moves.some(({ type }) => type === "verdict"),
  );
  return {
    judged,
    judge: judged && place === "phone" ? judges[0] : undefined,
    withPerformer: ownViews.some(({ seat }) => seat === performer),
  };
}
