import { useEffect } from "preact/hooks";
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

/** An open dialog covers the page's toast, so each dialog has its own. */
export function Toast() {
  const shown = useWatched(latest);
  useEffect(() => {
    const timer = setTimeout(withdrawComplaint, READING_TIME);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toast" role="alert">
      {shown && <p class="paper problem">{shown.text}</p>}
    </div>
  );
}
