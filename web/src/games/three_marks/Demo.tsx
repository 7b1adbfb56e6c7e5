import { Folk, type Mood } from "../../folk/Folk";
import { classes } from "../../ui/Button";
import { useText } from "../../ui/text";
import { useSteps } from "../../ui/timing";
import { Sketch } from "./Drawing";
import { Verdict } from "./Progress";
import { Easel, Prop } from "./Scenery";
import type { Point, Stroke } from "./strokes";
import "./demo.css";

const SIDE = 1000;
const HULL: Stroke = [
  [190, 620],
  [830, 620],
  [700, 780],
  [310, 780],
  [190, 620],
];
const SAIL: Stroke = [
  [470, 620],
  [470, 130],
  [760, 520],
  [470, 520],
];
const WAVES = Array.from(
  { length: 41 },
  (_, at): Point => [100 + 20 * at, 860 + 24 * Math.sin(at / 1.6)],
);
const BOAT = [HULL, SAIL, WAVES];
/** Which of the four cards the fox picks. */
const MEANT = 1;

/** The fox picks the boat and draws it, and the frog finds it. */
export function Demo({ step }: { step: number }) {
  const { demoCards: cards, opening } = useText("three-marks");
  const beat = useSteps(2, 750, step);
  const found = step === 2 && beat === 2;
  const mood = (busy: boolean): Mood => (found ? "delighted" : busy ? "thinking" : "waiting");
  return (
    <div class="rehearsal">
      <Prop name="studio" class="backdrop" />
      <Easel class={found && "framed"}>
        {step === 0 ? (
          <p class="blank">{opening}</p>
        ) : (
          <Sketch strokes={BOAT} side={SIDE} label={cards[MEANT] ?? ""} replays />
        )}
      </Easel>
      <ul class="cards">
        {cards.map((word, index) => (
          <li key={word} class="drop" style={{ animationDelay: `${index * 0.15}s` }}>
            <span
              class={classes("word-card sheet", found && (index === MEANT ? "meant" : "ruled-out"))}
            >
              {word}
            </span>
            {step === 2 && beat > 0 && index === MEANT && (
              <Folk who="frog" still class="token drop" />
            )}
          </li>
        ))}
      </ul>
      {(step === 1 || (step === 0 && beat > 0)) && <p class="thought pop">{cards[MEANT]}</p>}
      {found && <Verdict right />}
      <Folk who="fox" mood={step === 0 && beat > 0 ? "done" : mood(step < 2)} class="fox" />
      <Folk who="frog" mood={mood(step === 2)} class="frog" />
    </div>
  );
}
