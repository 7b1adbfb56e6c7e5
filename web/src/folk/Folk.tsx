import { useEffect, useState } from "preact/hooks";
import { classes } from "../ui/Button";
import { preloaded } from "../ui/preloading";
import { useWatched, Watched } from "../ui/watched";
import { colourOf, type Mood } from "./cast";
import "./folk.css";

export { BOTS, colourOf, type Mood, PEOPLE } from "./cast";

const FACES = ["thinking", "done", "waiting", "blinking", "delighted", "dismayed"];
const pictures = new Watched<typeof import("./pictures") | null>(null);

function loadPictures(): void {
  if (pictures.value) return;
  import("./pictures").then(
    (loaded) => pictures.value || pictures.set(loaded),
    () => {}, // The coloured disc stays.
  );
}

/** Parses these figures' faces ahead, a few at a time. In a reveal, a slow TV would drop frames. */
export function useFacesReady(figures: string[]): void {
  const loaded = useWatched(pictures);
  useEffect(() => {
    if (!loaded) return;
    const wanted = figures.flatMap((who) => FACES.map((mood) => ({ who, mood })));
    const held: HTMLImageElement[] = [];
    const timer = setInterval(() => {
      const next = wanted[held.length];
      if (next) held.push(preloaded(loaded.pictureUrl(next.who, next.mood, colourOf(next.who))));
      else clearInterval(timer);
    }, 20);
    return () => {
      clearInterval(timer);
      held.length = 0;
    };
  }, [loaded, figures.join()]);
}

interface Props {
  who: string;
  mood?: Mood;
  /** Without it, the figure is decoration. */
  label?: string;
  /** No idle motion: for figures in text and in long lists. */
  still?: boolean;
  class?: string;
}

/** A character. It is square, and 2em wide unless CSS gives it a width or a `--folk-size`. */
export function Folk({ who, mood = "waiting", label = "", still, class: extra }: Props) {
  const pictureUrl = useWatched(pictures)?.pictureUrl;
  useEffect(loadPictures, []);
  // A crowd must not bob and blink in step.
  const [offbeat] = useState(() => ({ animationDelay: `${-6 * Math.random()}s` }));
  const colour = colourOf(who);
  return (
    <span class={classes("folk", extra)}>
      {pictureUrl ? (
        <span class={classes("folk-figure", !still && `folk-${mood}`)} style={offbeat}>
          <img src={pictureUrl(who, mood, colour)} alt={label} draggable={false} />
          {mood === "waiting" && !still && (
            <img
              class="folk-blink"
              src={pictureUrl(who, "blinking", colour)}
              alt=""
              style={offbeat}
            />
          )}
        </span>
      ) : (
        <span class="folk-disc" style={{ background: colour }} />
      )}
    </span>
  );
}
