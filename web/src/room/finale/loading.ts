import { ask } from "../../shell/api";
import { language, useLanguage } from "../../ui/language";
import { useLoaded } from "../../ui/loaded";
import type { Finale, Played } from "../../wire.gen";
import { useRoom } from "../context";
import { useHistory } from "../pastGames";

const MOST_GAMES = 400;

/** The query that names these games to the server. */
export function queryFor(games: Played[]): string {
  const links = games.flatMap(({ link }) => link ?? []).slice(-MOST_GAMES);
  return `lang=${language()}&games=${links}`;
}

export function loadFinale(games: Played[]): Promise<Finale> {
  return ask<Finale>(`finale?${queryFor(games)}`);
}

export function useTonight(): { games: Played[]; finale?: Finale; isLoading: boolean } {
  const { room } = useRoom();
  const games = useHistory().filter(
    (each) => each.evening === room.evening && each.link && !each.practice,
  );
  const key = `${useLanguage()} ${room.blanks} ${queryFor(games)}`;
  const { value: finale, error } = useLoaded(key, async () =>
    games.length > 0 ? loadFinale(games) : undefined,
  );
  const hasPlayed = room.people.some((each) => each.games > 0);
  return { games, finale, isLoading: hasPlayed && !finale && !error };
}
