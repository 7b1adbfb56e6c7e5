import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the components that draws them anew when it changes. */
export class Watched<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }

  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [, setSeen] = useState(watched.value);
  useLayoutEffect(() => {
    setSeen(watched.value);
    return watched.watch(setSeen);
  }, [watched]);
  return watched.value;
}
