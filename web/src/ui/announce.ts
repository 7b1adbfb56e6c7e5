import { useEffect } from "preact/hooks";
import { type Manner, useReadAloud } from "./voice";

// One region for the page's whole life: screen readers miss what a new one starts with.
const region = Object.assign(document.createElement("div"), { className: "unseen", id: "said" });
region.setAttribute("role", "log");
document.body.append(region);

/** Has a screen reader say the text, and the device's voice, whenever it or `occasion` changes. */
export function useAnnouncement(text: string | undefined, manner: Manner = {}): void {
  useReadAloud(text, manner);
  useDescribed(text, manner.occasion);
}

/** For a screen reader alone: what everyone else can see. */
export function useDescribed(text: string | undefined, occasion?: unknown): void {
  useEffect(() => {
    if (!text) return;
    const line = Object.assign(document.createElement("p"), { textContent: text });
    region.append(line);
    // A line may hold a secret, which must not wait for the next player of a shared device.
    return () => line.remove();
  }, [text, occasion]);
}
