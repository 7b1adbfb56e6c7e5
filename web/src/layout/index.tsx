import { useRef } from "preact/hooks";
import { classes } from "../ui/Button";
import { isolated, useLanguage } from "../ui/language";
import { useReveal } from "../ui/reveal";
import { Scene } from "../ui/Scene";
import { Shrink } from "../ui/Shrink";
import { type GameScreen, type SeatView, useOnTv, useTable } from "../ui/table";
import { useText } from "../ui/text";
import type { Panel, Panels } from "../wire.gen";
import { Actions } from "./Actions";
import { useNaming } from "./naming";
import { Part } from "./Part";
import { usePicking } from "./picking";
import "./layout.css";

type Seen = SeatView & { layouts: Record<string, Panels> };

/** The screen of every game that describes its views in Python. */
function Screen() {
  const { view, names, myTurn, place } = useTable<Seen>();
  const [text, named, language] = [useText("layout"), useNaming(), useLanguage()];
  const latest = (view.layouts[language] ?? view.layouts.en) as Panels;
  const reveals = latest.panels.filter((panel) => panel.kind === "reveal");
  const count = reveals.reduce((sum, panel) => sum + panel.count, 0);
  const reveal = useReveal(count, names.length + 1, { pace: Math.min(800, 2400 / names.length) });
  // Until the last card is up, the rest stays as it was, or it would give the outcome away.
  const settled = useRef(latest);
  if (!reveal.running) settled.current = latest;
  const layout = settled.current;
  // The game's language may run the other way from the device's.
  const line = (written: string) => written && isolated(named(written));
  const picking = usePicking();
  const panels = reveal.running ? withReveals(layout.panels, reveals) : layout.panels;
  const onTv = useOnTv();
  const parts = panels.map((panel, at) => (
    <Part key={at} panel={panel} at={at} picking={picking} reveal={reveal} />
  ));
  const isGrid = (_: unknown, at: number) => panels[at]?.kind === "grid";
  const [grids, others] = [parts.filter(isGrid), parts.filter((each, at) => !isGrid(each, at))];
  const firstGrid = grids.length > 0 ? panels.findIndex(isGrid) : 0;
  return (
    <Scene
      prompt={reveal.running ? text.revealing : place === "phone" && line(layout.prompt)}
      news={!reveal.running && line(layout.news)}
      tip={myTurn && text.tip}
      scores={layout.scores.length > 0 ? layout.scores : undefined}
      reveal={reveal}
      setting={<div class="felt" />}
      actions={<Actions layout={latest} picking={picking} />}
    >
      {onTv ? (
        <div class={classes("spread", grids.length > 0 && "with-grid")}>
          {grids}
          {others.length > 0 && (
            <Shrink class="sideboard" of={`${JSON.stringify(panels)}${names}${view.result}`}>
              <div class="panels">{others}</div>
            </Shrink>
          )}
        </div>
      ) : (
        <>
          {firstGrid > 0 && <div class="panels">{others.slice(0, firstGrid)}</div>}
          {grids}
          {others.length > firstGrid && (
            <div class={classes("panels", grids.length > 0 && "with-grid")}>
              {others.slice(firstGrid)}
            </div>
          )}
        </>
      )}
    </Scene>
  );
}

/** The panels from before a reveal, with the new reveals in the place of their own. */
function withReveals(panels: Panel[], reveals: Panel[]): Panel[] {
  const left = [...reveals];
  const kept = panels.flatMap((panel) => (panel.kind === "reveal" ? left.splice(0, 1) : [panel]));
  return [...left, ...kept];
}

export default { Screen } satisfies GameScreen;
