import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { cellName, sameCell } from "../../ui/Grid";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type Cell, type GameScreen, useTable } from "../../ui/table";
import { Field } from "./Field";
import { Tally } from "./Tally";
import { useText } from "./text";
import type { Meadow, Seen } from "./types.gen";
import "./style.css";

function Screen() {
  const { view, names, myTurn, place } = useTable<Seen>();
  const text = useText();
  const [picked, pick] = useChoice<Cell>();
  const moves = place === "phone" ? view.legal_moves : [];
  const move = moves.length === 1 ? moves[0] : moves.find(({ cell }) => sameCell(cell, picked));
  // The count at the end has two steps for each seat: its meadow, then its edges.
  const reveal = useReveal(view.result ? 1 : 0, 4, { pace: 1500 });
  const meadows = view.table.meadows.map((each, seat) => counted(each, reveal.step - 2 * seat));
  const counting = reveal.running && names[Math.floor(reveal.step / 2)];
  const news = useNews();
  const tip = useTip();
  return (
    <Scene
      prompt={
        counting
          ? (reveal.step % 2 ? text.countingEdges : text.countingMeadow)(counting)
          : myTurn && place === "phone" && text.yourTurn
      }
      news={!reveal.running && news}
      tip={myTurn && tip}
      scores={meadows.map(({ score }) => score)}
      reveal={reveal}
      actions={
        myTurn && (
          <Confirm move={move}>{move ? text.claim(cellName(move.cell)) : text.pick}</Confirm>
        )
      }
    >
      <Field
        meadows={meadows}
        open={moves.map(({ cell }) => cell)}
        chosen={move?.cell}
        onPick={pick}
      />
      <Tally meadows={meadows} />
    </Scene>
  );
}

/** As much of a meadow as has been counted, so many steps after its count began. */
function counted(meadow: Meadow, steps: number): Meadow {
  if (steps > 0) return meadow;
  const cells = steps === 0 ? meadow.cells : [];
  return { cells, edges: [], score: cells.length };
}

function useNews(): string {
  const { view, names } = useTable<Seen>();
  const text = useText();
  const { counters, meadows, last, barred } = view.table;
  if (view.result) return text.final(meadows[0].score, meadows[1].score);
  if (!last) return "";
  const mover = counters[0].length > counters[1].length ? 0 : 1;
  const moved = text.claimed(names[mover] ?? "", cellName(last), meadows[mover].score);
  return barred ? `${moved} ${text.barredNow(cellName(barred))}` : moved;
}

function useTip(): string | undefined {
  const { view } = useTable<Seen>();
  const { tips } = useText();
  const placed = view.table.counters[view.seat ?? 0]?.length ?? 0;
  return tips[Math.ceil(placed / 2)];
}

export default { Screen } satisfies GameScreen<Seen>;
