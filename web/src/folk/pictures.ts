// All the art comes in one lazy file, so that a change of mood never waits for the network.
import { portrait } from "./portrait";

const FILES = import.meta.glob<string>("./**/*.svg", {
  base: "../../../src/tablefolk/engine/folk_art",
  query: "?raw",
  import: "default",
  eager: true,
});
const art = (name: string) => FILES[`./${name}.svg`] ?? "";
const made: Record<string, string> = {};

export function pictureUrl(who: string, mood: string, colour: string): string {
  const key = `${who} ${mood}`;
  made[key] ??= `data:image/svg+xml,${encodeURIComponent(portrait(art, who, mood, colour))}`;
  return made[key];
}
