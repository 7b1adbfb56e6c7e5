import { useState } from "preact/hooks";
import { recall, remember } from "./storage";
import { useFrame, useTable } from "./table";

const KEPT_DRAFTS = 40;

/** `spend` is for a text that has been sent: it empties it, unless more has been typed since. */
type Kept<T> = [value: T, set: (value: T) => void, spend: () => void];

/** State under a key, which survives updates and a reload. Only the latest drafts are kept. */
export function useKept<T>(key: string, initial: T): Kept<T> {
  const read = () => recall<[string, T][]>("drafts", []);
  const [latest, setLatest] = useState<[string, T]>();
  const stored = () => read().find(([each]) => each === key);
  const found = latest?.[0] === key ? latest : stored();
  const set = (value: T) => {
    const others = read().filter(([each]) => each !== key);
    remember("drafts", [...others, [key, value]].slice(-KEPT_DRAFTS));
    setLatest([key, value]);
  };
  const spend = () => void (stored()?.[1] === found?.[1] && set(initial));
  return [found ? found[1] : initial, set, spend];
}

/** What this seat is typing or drawing. Put the round in `name`, so that the next starts empty. */
export function useDraft<T>(name: string, initial: T): Kept<T> {
  return useKept(`${useFrame().id}/${useTable().view.seat}/${name}`, initial);
}

/** What this seat has picked but not yet confirmed. It is forgotten when the game moves on. */
export function useChoice<T>(): Kept<T | null> {
  return useDraft<T | null>(`choice ${useTable().moment}`, null);
}
