import type { Mood } from "../../folk/Folk";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { cellName } from "../../ui/Grid";
import { useMoods } from "../../ui/moods";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { useAfter } from "../../ui/timing";
import { Demo } from "./Demo";
import type { Chart } from "./Island";
import { bestMoment, justVisited, shortestRoute } from "./journey";
import { Land } from "./Land";
import { NewMap } from "./NewMap";
import { type Sketch, useSketch } from "./sketch";
import type { Seen } from "./types.gen";
import { Sea, Voyage } from "./Voyage";
import "./style.css";
import "./voyage.css";

/** At the end, everyone walks the route for two steps. Then they hear how it went. */
const VERDICT = 2;
const REACTION_TIME = 2400;

function Screen() {
  const { view, figures, myTurn, place } = useTable<Seen>();
  const text = useText("shared-map");
  const onTv = useOnTv();
  const { phase, landmarks, visited, destination, route, plan, possible, shortest } = view.table;
  const { drawn_by: drawn, segments_left: left } = view.table;
  const reveal = useReveal(view.result ? 1 : 0, VERDICT + 1, { pace: 980 });
  const parades = reveal.step < VERDICT;
  const sketch = useSketch();
  const [prompt, news, moods] = [usePrompt(sketch), useNews(), useFaces(parades)];
  const ended = reveal.running ? null : view.result;
  const compared =
    ended !== null &&
    (((ended.winners.length > 0 && drawn.length === shortest) ?? 0)
      ? text.perfect
      : text.shortest({ count: shortest ?? 0 }));
  const warning =
    !possible &&
    !view.result &&
    (shortest
      ? text.tooLong({ limit: view.options.limit, shortest })
      : text.impossible({ limit: view.options.limit }));
  const ownTip =
    phase === "route" || phase === "over"
      ? text.routeTips[drawn.length % text.routeTips.length]
      : text.tips[phase];
  const chart: Chart = {
    figures,
    moods,
    landmarks,
    destination,
    route,
    plan: plan?.cells,
    shortest: ended ? shortestRoute(view) : undefined,
    hasPencil: phase === "route",
    parades,
  };
  return (
    <Scene
      prompt={parades ? text.settingOff : prompt}
      news={sketch.refusal ?? (view.result ? compared : news)}
      tip={possible && (myTurn ? ownTip : text.pointTip)}
      scores={figures.map((_, seat) => {
        const cell = landmarks[seat];
        return visited[seat] ? "✓" : cell ? cellName(cell) : "";
      })}
      moods={moods}
      reveal={reveal}
      lastRound={drawn.length > 0 && left <= view.players}
      cast="own"
      setting={<Sea />}
      highlight={view.result !== null && bestMoment(view, text)}
      actions={place === "phone" && !view.result && <Actions sketch={sketch} />}
    >
      {onTv ? (
        <Voyage chart={chart} over={ended !== null} />
      ) : (
        <Land chart={chart} sketch={sketch} />
      )}
      {warning && (
        <p class="notice problem" role="alert">
          {warning}
        </p>
      )}
    </Scene>
  );
}

/** All cheer when a landmark is reached, and all fret over a map that cannot be finished. */
function useFaces(parades: boolean): Mood[] {
  const { table, result } = useTable<Seen>().view;
  const usual = useMoods(parades);
  const cheers = !useAfter(REACTION_TIME, table.route.length) && justVisited(table) >= 0;
  if (result) return usual;
  return usual.map((mood, seat) => {
    if (cheers) return "delighted";
    if (mood === "thinking") return mood;
    if (!table.possible) return "dismayed";
    return table.visited[seat] ? "done" : mood;
  });
}

function usePrompt(sketch: Sketch): string | false {
  const { view, names, myTurn, place } = useTable<Seen>();
  const text = useText("shared-map");
  const { phase, drawn_by: drawn } = view.table;
  if (phase === "over")
    return view.result?.winners.length ? text.arrived({ length: drawn.length }) : text.ranOut;
  const name = names[view.to_act[0] ?? 0] ?? "";
  if (!myTurn || place !== "phone") return text.doing[phase]({ name });
  return sketch.planning ? text.planThree : text.asked[phase];
}

function useNews(): string | false {
  const { view, names } = useTable<Seen>();
  const text = useText("shared-map");
  const { landmarks, route, destination, plan, drawn_by: drawn, segments_left: left } = view.table;
  const [end, landmark] = [route.at(-1), landmarks.at(-1)];
  const name = (seat = 0) => names[seat] ?? "";
  // Any step shortens a plan or rubs it out, so a whole one is the latest move.
  if (plan?.cells.length === 3)
    return text.planned({ name: name(plan.seat), cells: plan.cells.map(cellName).join(", ") });
  if (!end)
    return landmark
      ? text.marked({ name: name(landmarks.length - 1), cell: cellName(landmark) })
      : false;
  if (!destination) return text.starts({ cell: cellName(end) });
  if (drawn.length === 0) return text.ready({ start: cellName(end), goal: cellName(destination) });
  const owner = justVisited(view.table);
  if (owner < 0)
    return `${text.drew({ name: name(drawn.at(-1)), cell: cellName(end) })} ${text.left({ count: left })}.`;
  const next = view.table.visited.every(Boolean)
    ? text.toTheFlag
    : `${text.left({ count: left })}.`;
  return `${text.reached({ name: name(owner), cell: cellName(end) })} ${next}`;
}

function Actions({ sketch }: { sketch: Sketch }) {
  const { view, myTurn } = useTable<Seen>();
  const text = useText("shared-map");
  const { move, planning, cells } = sketch;
  const pending = planning ? text.stepsToPlan({ count: 3 - cells.length }) : text.pickSquare;
  const ready =
    move &&
    (move.type === "plan"
      ? text.proposePlan
      : text.confirm[move.type]({ cell: cellName(move.cell) }));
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

export default { Screen, Demo } satisfies GameScreen<Seen>;
