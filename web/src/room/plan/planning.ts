import { picking } from "../../shell/solo";
import { recall, remember } from "../../ui/storage";
import type { Plan, PlanView } from "../../wire.gen";
import { useRoom } from "../context";

/** Picks a game. Everyone plays, and the pack and the level that were chosen last stay chosen. */
export function usePicking(): (game: string) => void {
  const { room, guideOf, send } = useRoom();
  return (game) => {
    const last = recall<string | null>(`pack:${room.code}`, null);
    const isOnOffer = guideOf(game).uses_words && room.packs.some(([name]) => name === last);
    send({ ...picking(game), pack: isOnOffer ? last : null });
  };
}

/** Changes some of the plan, and keeps the rest. */
export function useReplanning(): (changes: Partial<Plan>) => void {
  const { room, send } = useRoom();
  return (changes) => {
    if (changes.pack !== undefined) remember(`pack:${room.code}`, changes.pack);
    if (changes.level) remember("level", changes.level);
    if (!room.plan || room.table) return;
    const {
      game,
      chosen: options,
      pack,
      hints,
      starter,
      everyone,
      rounds,
      more_games,
      level,
    }: PlanView = room.plan;
    send({
      type: "plan",
      game,
      options,
      pack,
      hints,
      starter,
      everyone,
      rounds,
      more_games,
      level,
      ...changes,
    });
  };
}
