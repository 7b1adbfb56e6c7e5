import { useLanguage } from "../ui/language";
import { useLoaded } from "../ui/loaded";
import type { View } from "../wire.gen";
import { ask } from "./api";

const glossaries = new Map<string, Map<string, string>>();

/** Puts a game's built-in words into this device's language. Without a view, it leaves them. */
export function useOwnLanguage(view?: View): (word: string) => string {
  const language = useLanguage();
  const words = (view?.options as { language?: string } | undefined)?.language ?? language;
  const route = words === language ? "" : `glossary/${view?.game}?words=${words}&lang=${language}`;
  const { error } = useLoaded(route, async () => {
    if (!route || glossaries.has(route)) return;
    glossaries.set(route, new Map(Object.entries(await ask<Record<string, string>>(route))));
  });
  if (!route || error) return (word) => word;
  const glossary = glossaries.get(route);
  return (word) => (glossary ? (glossary.get(word) ?? word) : word && "…");
}
