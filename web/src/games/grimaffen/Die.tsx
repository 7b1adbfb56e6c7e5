import { useText } from "../../ui/text";
import { Prop } from "./Prop";
import { backOf, type Face } from "./pieces";

/** Where each face sits on the cube, as turns in degrees about the x and the y axis. */
const SIDES: Record<Face, [number, number]> = {
  orange: [0, 0],
  yellow: [0, 90],
  red: [0, 180],
  green: [0, -90],
  blue: [90, 0],
  banana: [-90, 0],
};

export function Die({ face, rolling }: { face: Face; rolling: boolean }) {
  const text = useText("grimaffen");
  const { colours } = useText("grimaffen");
  const turns = ([x, y]: [number, number]) => ({ "--x": `${x}deg`, "--y": `${y}deg` });
  return (
    <div
      class={rolling ? "die rolling" : "die"}
      role="img"
      aria-label={text.die({ face: colours[face].name })}
    >
      <div class="cube" style={turns(SIDES[face])}>
        {Object.entries(SIDES).map(([side, at]) => (
          <div key={side} style={turns(at)}>
            <Prop name={backOf(side as Face)} />
          </div>
        ))}
      </div>
    </div>
  );
}
