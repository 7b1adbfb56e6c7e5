import type { Gap, Parts } from "../text.gen";
import { catalogue, isolated, listed } from "./language";
import { useWatched } from "./watched";

/** A table of the screens' catalogue, or a game's `[screen]`. A message with gaps is a function. */
export type Text<Part extends keyof Parts> = Parts[Part];
type Forms = Record<string, string> & { other: string };

const prepared = new WeakMap<object, unknown>();

export function useText<Part extends keyof Parts>(part: Part): Text<Part> {
  useWatched(catalogue);
  return textOf(part);
}

export function textOf<Part extends keyof Parts>(part: Part): Text<Part> {
  const table = catalogue.value.parts[part] as object;
  if (!prepared.has(table)) {
    prepared.set(table, callable(table, new Intl.PluralRules(catalogue.value.locale)));
  }
  return prepared.get(table) as Text<Part>;
}

/** Not every language sets these marks straight after the word. */
export const withColon = (label: string) => textOf("ui").withColon({ label });
export const asQuestion = (guess: string) => textOf("ui").asQuestion({ guess });

function callable(entry: unknown, plurals: Intl.PluralRules): unknown {
  if (typeof entry !== "object" || !entry) return entry;
  if (Array.isArray(entry)) return entry.map((each) => callable(each, plurals));
  if ("other" in entry) return (gaps: Record<string, Gap>) => say(entry as Forms, gaps, plurals);
  return Object.fromEntries(
    Object.entries(entry).map(([key, each]) => [key, callable(each, plurals)]),
  );
}

function say(forms: Forms, gaps: Record<string, Gap>, plurals: Intl.PluralRules): string {
  const count = Number(gaps.count);
  const form = (count === 0 && forms.none) || (forms[plurals.select(count)] ?? forms.other);
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    const gap = gaps[name] ?? "";
    if (typeof gap === "number") return String(gap);
    return typeof gap === "string" ? isolated(gap) : listed(gap);
  });
}
