import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { sound } from "../sound";
import type { GameGuide } from "../wire.gen";
import { artUrl } from "./Art";
import { classes } from "./Button";
import { Fit } from "./Fit";
import { Shrink } from "./Shrink";
import { useSteps } from "./timing";
import { readsAloud, useReadAloud } from "./voice";
import "./stage.css";

/** The three steps of a how-to take ten seconds. */
const STEP_TIME = 3400;
/** Read aloud, a step takes about this long for each letter. */
const LETTER_TIME = 75;

interface Props {
  guide: GameGuide;
  /** Acts out one step of the how-to, from 0 to 2. Without it, the how-to's pictures show. */
  Demo?: ComponentType<{ step: number }>;
  onDone(): void;
}

/** A game's title, and its how-to in motion. Any key or tap skips it. */
export function Opening({ guide, Demo, onDone }: Props) {
  const { info, how_to: steps } = guide;
  const longest = Math.max(...steps.map(({ title, text }) => title.length + text.length));
  const pace = Math.max(STEP_TIME, readsAloud.value ? longest * LETTER_TIME : 0);
  const reached = useSteps(steps.length, pace);
  const step = Math.min(reached, steps.length - 1);
  useReadAloud(`${steps[step]?.title}. ${steps[step]?.text}`);
  useEffect(() => void (reached === steps.length && onDone()), [reached]);
  useEffect(() => {
    sound("opening");
    for (const event of ["click", "keydown"]) addEventListener(event, onDone);
    return () => {
      for (const event of ["click", "keydown"]) removeEventListener(event, onDone);
    };
  }, []);
  return (
    <main class={classes("opening", info.id)}>
      <header>
        <h1>{guide.name}</h1>
        <p>{guide.tagline}</p>
      </header>
      <Fit ratio={1.6} class="demo sheet">
        {Demo ? (
          <Demo step={step} />
        ) : (
          <img key={step} class="pop" src={artUrl(info.id, `how-${step + 1}`)} alt="" />
        )}
      </Fit>
      <Shrink class="opening-steps" of={info.id}>
        <ol>
          {steps.map(({ title, text }, at) => (
            <li key={title} class={classes(at === step && "now")}>
              <b>{title}</b> {text}
            </li>
          ))}
        </ol>
      </Shrink>
    </main>
  );
}
