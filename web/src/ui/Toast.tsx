import { useEffect, useRef } from "preact/hooks";
import { useReadAloud } from "./voice";
import { useWatched, Watched } from "./watched";

const READING_TIME = 7000;
const latest = new Watched<{ text: string } | null>(null);

/** Tells the player why something did not work. */
export function complain(problem: unknown): void {
  latest.set({ text: problem instanceof Error ? problem.message : String(problem) });
}

export function withdrawComplaint(): void {
  latest.set(null);
}

const toasts = new Watched<object[]>([]);

/** An open dialog covers the page's toast, so each dialog has its own. The newest speaks. */
export function Toast() {
  const shown = useWatched(latest);
  const self = useRef(null);
  const speaks = useWatched(toasts).at(-1) === self;
  // A refusal may quote what was typed or picked.
  useReadAloud(speaks && shown?.text, { secret: true });
  useEffect(() => {
    toasts.set([...toasts.value, self]);
    return () => toasts.set(toasts.value.filter((each) => each !== self));
  }, []);
  useEffect(() => {
    const timer = setTimeout(withdrawComplaint, READING_TIME);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toast" role="alert">
      {shown && speaks && <p class="paper problem">{shown.text}</p>}
    </div>
  );
}
