import { recall, remember } from "../ui/storage";

/** A room in which this device has a seat. */
export interface Visit {
  code: string;
  names: string[];
}

/** `crypto.randomUUID` is missing over plain http, but this is not. */
export function randomId(bytes: number): string {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes))));
}

/** As a shared screen a browser has a token of its own, so it is never sent a seat's secrets. */
export function tokenFor(code: string, asScreen: boolean): string {
  const key = `${asScreen ? "screen" : "token"}:${code}`;
  const token = recall(key, randomId(24));
  remember(key, token);
  return token;
}

export function visits(): Visit[] {
  return recall<Visit[]>("rooms", []);
}

export function noteVisit(code: string, names: string[] | null): void {
  const others = visits().filter((visit) => visit.code !== code);
  remember("rooms", names ? [{ code, names }, ...others] : others);
}
