import { recall, remember } from "./storage";
import { useWatched, Watched } from "./watched";

export type Language = "en" | "de";
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", de: "Deutsch" };

const preferred = navigator.languages.find((each) => /^(de|en)\b/.test(each));
export const language = new Watched(
  recall<Language>("language", preferred?.startsWith("de") ? "de" : "en"),
);
document.documentElement.lang = language.value;

export function setLanguage(chosen: Language): void {
  remember("language", chosen);
  document.documentElement.lang = chosen;
  language.set(chosen);
}

export function useLanguage(): Language {
  return useWatched(language);
}

/** Makes a hook for a set of messages. The type check fails if German lacks one. */
export function messages<T>(en: T, de: NoInfer<T>): () => T {
  return () => (useLanguage() === "de" ? de : en);
}

/** "Ann, Ben and Cy", in the device's language. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language.value === "de" ? "de" : "en-GB").format(items);
}
