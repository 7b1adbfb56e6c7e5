import type { Mood } from "../../folk/Folk";
import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { cellName, sameCell } from "../../ui/Grid";
import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type Cell, type GameScreen, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { useAfter } from "../../ui/timing";
import { Demo } from "./Demo";
import { Countryside, Farm } from "./Farm";
import { Field } from "./Field";
import { type Happening, happening } from "./happening";
import { Tally } from "./Tally";
import type { Meadow, Seen } from "./types.gen";
import "./style.css";
import "./farm.css";

/** The count at the end: the last counter lands, then the meadows score, then their edges. */
const [MEADOWS, EDGES] = [1, 2];
const COUNTERS_EACH = 12;
const REACTION_TIME = 2400;

function Screen() {
  const { view, myTurn, place } = useTable<Seen>();
  const text = useText("margin-meadow");
  const onTv = useOnTv();
  const { counters, meadows, last } = view.table;
  const [picked, pick] = useChoice<Cell>();
  const moves = place === "phone" ? view.legal_moves : [];
  const move = moves.length === 1 ? moves[0] : moves.find(({ cell }) => sameCell(cell, picked));
  const reveal = useReveal(view.result ? 1 : 0, EDGES + 1, { pace: 950 });
  const counted = meadows.map((each) => countedBy(reveal.step, each));
  const latest = happening(view.table);
  const fresh = useAfter(REACTION_TIME, last?.join()) || view.result ? undefined : latest;
  const winners = reveal.step >= EDGES && view.result?.winners;
  const moods = [0, 1].map((seat) =>
    winners ? (winners.includes(seat) ? "delighted" : "dismayed") : !!fresh && face(fresh, seat),
  );
  const growth = {
    counters,
    last,
    meadows: reveal.step < EDGES ? meadows.map((each) => ({ ...each, edges: [] })) : meadows,
    cheering: winners || (fresh?.inMeadow ? [fresh.seat] : []),
    numbered: view.result !== null && reveal.step >= MEADOWS,
  };
  const news = useNews(latest);
  const placed = counters[view.seat ?? 0]?.length ?? 0;
  return (
    <Scene
      prompt={
        reveal.running ? text.counting[reveal.step] : myTurn && place === "phone" && text.yourTurn
      }
      news={!reveal.running && news}
      tip={myTurn && text.tips[Math.ceil(placed / 2)]}
      scores={counted.map(({ score }) => score)}
      moods={moods}
      reveal={reveal}
      lastRound={counters[1].length === COUNTERS_EACH - 1}
      steady
      cast="own"
      setting={<Countryside />}
      actions={
        myTurn && (
          <Confirm move={move}>
            {move ? text.claim({ square: cellName(move.cell) }) : text.pick}
          </Confirm>
        )
      }
    >
      {onTv ? (
        <Farm growth={growth} counted={counted} moods={moods} counting={reveal.running} />
      ) : (
        <>
          <Field
            growth={growth}
            open={moves.map(({ cell }) => cell)}
            chosen={move?.cell}
            onPick={pick}
          />
          <Tally meadows={counted} />
        </>
      )}
    </Scene>
  );
}

function countedBy(step: number, meadow: Meadow): Meadow {
  if (step >= EDGES) return meadow;
  const cells = step === MEADOWS ? meadow.cells : [];
  return { cells, edges: [], score: cells.length };
}

function face({ seat: mover, kind }: Happening, seat: number): Mood | false {
  if (seat === mover) return kind === "strays" ? "done" : "delighted";
  return (kind === "joins" || kind === "blocks") && "dismayed";
}

function useNews(latest?: Happening): string {
  const { view, names } = useTable<Seen>();
  const text = useText("margin-meadow");
  const { meadows, barred } = view.table;
  if (view.result) return text.final({ first: meadows[0].score, second: meadows[1].score });
  if (!latest) return text.empty;
  const moved = text.happened[latest.kind]({
    name: names[latest.seat] ?? "",
    square: cellName(latest.cell),
  });
  return barred ? `${moved} ${text.barredNow({ square: cellName(barred) })}` : moved;
}

export default { Screen, Demo } satisfies GameScreen<Seen>;
