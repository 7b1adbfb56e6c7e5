import { useEffect, useState } from "preact/hooks";

interface Outcome<T> {
  value?: T;
  error?: Error;
}

/** Loads something for a key, and again whenever the key changes. */
export function useLoaded<T>(key: unknown, load: () => Promise<T>): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T> & { key?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ key, value }),
      (error) => wanted && setOutcome({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return outcome.key === key ? outcome : {};
}
