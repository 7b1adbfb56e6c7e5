import { useRef } from "preact/hooks";
import { useLanguage } from "../ui/language";
import { useLoaded } from "../ui/loaded";
import type { GameScreen } from "../ui/table";
import type { GameGuide } from "../wire.gen";
import { ask } from "./api";

const SCREENS = import.meta.glob<{ default: GameScreen }>("../games/*/index.tsx");

/** Every game's name, rules and variations, in the device's language. */
export function useGuides(): { guides?: GameGuide[]; error?: Error } {
  const language = useLanguage();
  const { value, error } = useLoaded(language, () => ask<GameGuide[]>("games"));
  // The old language stays up while the new one loads, so that nothing is unmounted.
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return { guides: latest.current, error };
}

/** A game's own code, which is fetched only when the game is about to be shown. */
export async function loadScreen(game: string): Promise<GameScreen> {
  const load = SCREENS[`../games/${game.replaceAll("-", "_")}/index.tsx`];
  return (await (load ? load() : import("../layout"))).default;
}
