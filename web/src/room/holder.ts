import { useEffect, useState } from "preact/hooks";
import type { GameScreen, SeatView } from "../ui/table";
import type { GameView } from "../wire.gen";

export interface Holder {
  /** The view to draw. */
  view: SeatView;
  /** On a shared device: the seat that it should be passed to, while a cover is down. */
  next?: SeatView;
  /** Its other seats that have something to do. */
  others: SeatView[];
  /** Whether a secret is on show that a cover could hide. */
  exposed: boolean;
  take(seat: number | null): void;
}

const isAwaited = (view: SeatView) => view.to_act.includes(view.seat ?? -1);
const canMove = (view: SeatView) => view.legal_moves.length + view.open_moves.length > 0;

/**
 * Who holds the device. A shared one shows the spectator's view until the next player says that
 * it is theirs. Nothing of this is stored, so a reload or Back brings the cover down too.
 */
export function useHolder(game: GameView, screen: GameScreen, hasSecrets: boolean): Holder {
  const [taken, setTaken] = useState<string | null>(null);
  useEffect(() => {
    const cover = () => setTaken(null);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  const [first, ...seats] = game.views as [SeatView, ...SeatView[]];
  const needsCover = (view: SeatView) => screen.needsCover?.(view) ?? hasSecrets;
  const keyOf = (view: SeatView) =>
    `${view.seat} ${isAwaited(view)} ${screen.coverKey?.(view) ?? game.moment}`;
  const holding = seats.find((view) => keyOf(view) === taken && canMove(view));
  // Once it is outdated it is forgotten, or an undo could lift the cover.
  if (taken && !holding) setTaken(null);
  const due =
    holding ?? seats.find(isAwaited) ?? seats.find((view) => canMove(view) && !needsCover(view));
  const covered = due && !holding && needsCover(due);
  return {
    view: due && !covered ? due : first,
    next: covered ? due : undefined,
    others: seats.filter((view) => view !== due && canMove(view)),
    exposed: Boolean(holding && needsCover(holding)),
    take: (seat) => setTaken(seats.filter((view) => view.seat === seat).map(keyOf)[0] ?? null),
  };
}
