import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { cellName, sameCell } from "../../ui/Grid";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useTable } from "../../ui/table";
import { Land } from "./Land";
import { NewMap } from "./NewMap";
import { type Sketch, useSketch } from "./sketch";
import { useText } from "./text";
import type { Seen } from "./types.gen";
import "./style.css";

function Screen() {
  const { view, myTurn, place } = useTable<Seen>();
  const text = useText();
  const { phase, landmarks, visited, possible, shortest, drawn_by: drawn } = view.table;
  // The last segment is drawn, and then the shortest route under it.
  const reveal = useReveal(view.result ? 1 : 0, 2, { pace: 1700 });
  const sketch = useSketch();
  const [prompt, news] = [usePrompt(sketch), useNews()];
  const compared =
    view.result &&
    reveal.step > 0 &&
    text.compared(drawn.length, shortest ?? 0, view.result.winners.length > 0);
  const warning = !possible && !view.result && text.impossible(view.options.limit, shortest);
  const ownTip =
    phase === "route" || phase === "over"
      ? text.routeTips[drawn.length % text.routeTips.length]
      : text.tips[phase];
  return (
    <Scene
      prompt={prompt}
      news={sketch.refusal ?? (compared || news)}
      tip={possible && (myTurn ? ownTip : text.pointTip)}
      scores={Array.from({ length: view.players }, (_, seat) => {
        const cell = landmarks[seat];
        return visited[seat] ? "✓" : cell ? cellName(cell) : "";
      })}
      reveal={reveal}
      actions={place === "phone" && !view.result && <Actions sketch={sketch} />}
    >
      <Land sketch={sketch} showsBest={Boolean(compared)} />
      {warning && (
        <p class="notice problem" role="alert">
          {warning}
        </p>
      )}
    </Scene>
  );
}

function usePrompt(sketch: Sketch): string | false {
  const { view, names, myTurn, place } = useTable<Seen>();
  const text = useText();
  const { phase, drawn_by: drawn } = view.table;
  if (phase === "over")
    return view.result?.winners.length ? text.arrived(drawn.length) : text.ranOut;
  const name = names[view.to_act[0] ?? 0] ?? "";
  if (!myTurn || place !== "phone") return text.doing[phase](name);
  return `${name}: ${sketch.planning ? text.planThree : text.asked[phase]}`;
}

function useNews(): string | false {
  const { view, names } = useTable<Seen>();
  const text = useText();
  const { landmarks, route, destination, plan, drawn_by: drawn, segments_left: left } = view.table;
  const [end, landmark] = [route.at(-1), landmarks.at(-1)];
  const name = (seat = 0) => names[seat] ?? "";
  // Any step shortens a plan or rubs it out, so a whole one is the latest move.
  if (plan?.cells.length === 3)
    return text.planned(name(plan.seat), plan.cells.map(cellName).join(", "));
  if (!end) return landmark ? text.marked(name(landmarks.length - 1), cellName(landmark)) : false;
  if (!destination) return text.starts(cellName(end));
  if (drawn.length === 0) return text.ready(cellName(end), cellName(destination));
  const owner = landmarks.findIndex((cell) => sameCell(cell, end));
  const firstVisit = owner >= 0 && !route.slice(0, -1).some((cell) => sameCell(cell, end));
  const drew = firstVisit
    ? text.reached(name(owner), cellName(end))
    : text.drew(name(drawn.at(-1)), cellName(end));
  return `${drew} ${text.left(left)}.`;
}

function Actions({ sketch }: { sketch: Sketch }) {
  const { view, myTurn } = useTable<Seen>();
  const text = useText();
  const { move, planning, cells } = sketch;
  const pending = planning ? text.stepsToPlan(3 - cells.length) : text.pickSquare;
  const ready =
    move &&
    (move.type === "plan" ? text.proposePlan : text.confirm[move.type](cellName(move.cell)));
  return (
    <div class="map-actions">
      {!planning && <NewMap />}
      {myTurn && view.table.phase === "route" && (
        <Button name="plan" onClick={sketch.togglePlanning}>
          {planning ? text.cancel : text.plan}
        </Button>
      )}
      {myTurn && <Confirm move={move}>{ready ?? pending}</Confirm>}
    </div>
  );
}

export default { Screen } satisfies GameScreen<Seen>;
