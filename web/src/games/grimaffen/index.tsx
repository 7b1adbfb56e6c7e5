import { useReveal } from "../../ui/reveal";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useTable } from "../../ui/table";
import { Actions } from "./Actions";
import { Crowning } from "./Crowning";
import { useNews, usePrompt, useSpokenMotifs, useTip } from "./narration";
import { Row } from "./Row";
import { type Beat, Stage } from "./Stage";
import { useText } from "./text";
import type { Seen } from "./types.gen";
import "./style.css";

function Screen() {
  const { view, names } = useTable<Seen>();
  const text = useText();
  const { row, face_up: faceUp, slips, finishers, last, done, phase } = view.table;
  const turnsEnded = row.length - (faceUp ? 1 : 0) + slips.length + finishers.length;
  const rolled = last?.correct && (phase === "perform" || phase === "choose");
  // A player who goes on at once is not waited for.
  const beats: Beat[] = done > 0 || !last ? [] : rolled ? ["outcome", "roll"] : ["outcome"];
  const reveal = useReveal(turnsEnded, beats.length, { pace: last?.correct ? 1100 : 2000 });
  const beat = beats[reveal.step] ?? "turn";
  useSpokenMotifs(beat);
  return (
    <Scene
      prompt={usePrompt(beat)}
      news={useNews(beat)}
      tip={useTip()}
      scores={names.map((_, seat) => (slips.some((slip) => slip.seat === seat) ? text.out : ""))}
      reveal={reveal}
      actions={<Actions />}
    >
      {view.result && beat === "turn" ? <Crowning /> : <Stage beat={beat} />}
      <Row beat={beat} />
    </Scene>
  );
}

// Nothing is passed round: the only secret is a peek, which has its own cover.
export default { Screen, needsCover: () => false } satisfies GameScreen<Seen>;
