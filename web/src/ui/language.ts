import type { ScreenText } from "../wire.gen";
import { useWatched, Watched } from "./watched";

const A_YEAR = 365 * 24 * 60 * 60;

/** The device's language and its text. The page comes with that of the door. */
export const catalogue = new Watched<ScreenText>(
  JSON.parse(document.getElementById("app")?.dataset.text ?? ""),
);
const requests = new Map<string, Promise<ScreenText>>();
let wanted = catalogue.value.language;

/** Fetches all of the text. Nothing but the door may be drawn before it is there. */
export async function loadText(language = wanted): Promise<void> {
  wanted = language;
  const request =
    requests.get(language) ?? fetch(`api/text?lang=${language}`).then((got) => got.json());
  requests.set(language, request);
  const text = await request.catch((error) => {
    requests.delete(language);
    wanted = catalogue.value.language;
    throw error;
  });
  if (text.language !== wanted) return loadText();
  Object.assign(document.documentElement, { lang: text.language, dir: text.direction });
  if (text !== catalogue.value) catalogue.set(text);
}

export async function setLanguage(language: string): Promise<void> {
  await loadText(language);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `tablefolk-language=${language}; path=/; max-age=${A_YEAR}; samesite=lax`;
}

export function language(): string {
  return catalogue.value.language;
}

export function useLanguage(): string {
  return useWatched(catalogue).language;
}

/** Whose plurals, lists, numbers and dates the device has. */
export function locale(): string {
  return catalogue.value.locale;
}

/** "Ann, Ben and Cy". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items.map(isolated));
}

/** What a language is called in the device's. */
export function nameOfLanguage(language: string): string {
  return new Intl.DisplayNames([locale()], { type: "language" }).of(language) ?? language;
}

/** A text from the server. Just after a switch, it may still be in the language before. */
export function said(text: Record<string, string>): string {
  return text[language()] ?? Object.values(text)[0] ?? "";
}

/** Keeps a name or a word that runs the other way from reordering the sentence around it. */
export function isolated(text: string): string {
  const runsLeftwards = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text);
  return runsLeftwards || catalogue.value.direction === "rtl" ? `\u2068${text}\u2069` : text;
}
