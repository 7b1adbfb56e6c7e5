import { useEffect } from "preact/hooks";
import { useText } from "../ui/text";
import { useWatched, Watched } from "../ui/watched";

const TOUCHES = ["click", "keydown"];
const trouble = new Watched<"needsTouch" | "refused" | null>(null);

/** Over plain http there is no wake lock, so NoSleep plays a video, which only a touch may start. */
export function useStayingAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    const stopping = import("nosleep.js").then(({ default: NoSleep }) => {
      const lock = new NoSleep();
      let holds = false;
      const ask = async (event?: Event) => {
        if (holds || document.hidden) return;
        holds = await lock.enable().then(
          () => true,
          () => false,
        );
        trouble.set(holds ? null : event ? "refused" : "needsTouch");
      };
      const askAgain = () => {
        holds = false;
        ask();
      };
      ask();
      for (const touch of TOUCHES) addEventListener(touch, ask);
      document.addEventListener("visibilitychange", askAgain);
      return () => {
        for (const touch of TOUCHES) removeEventListener(touch, ask);
        document.removeEventListener("visibilitychange", askAgain);
        lock.disable();
      };
    });
    stopping.catch(() => trouble.set("refused"));
    return () =>
      void stopping.then(
        (stop) => stop(),
        () => null,
      );
  }, [isWanted]);
}

/** Why the screen may go dark. A phone is about to be touched anyway. */
export function useSleepWarning(isScreen: boolean): string | undefined {
  const [text, now] = [useText("awake"), useWatched(trouble)];
  return now && (isScreen || now === "refused") ? text[now] : undefined;
}
