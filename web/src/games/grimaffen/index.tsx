import { Scene } from "../../ui/Scene";
import { type GameScreen, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import "./style.css";
import { Actions } from "./Actions";
import { useBeats, useFaces, useOut } from "./beats";
import { Crowning } from "./Crowning";
import { Demo } from "./Demo";
import { useNews, usePrompt, useSpokenMotifs, useTip } from "./narration";
import { Prop } from "./Prop";
import { Row } from "./Row";
import { useRoles } from "./roles";
import { Stage } from "./Stage";
import { Theatre } from "./Theatre";
import type { Seen } from "./types.gen";

function Screen() {
  const { view, names } = useTable<Seen>();
  const text = useText("grimaffen");
  const onTv = useOnTv();
  const { beat, reveal } = useBeats();
  const moods = useFaces(beat);
  const out = useOut(beat);
  const { judge } = useRoles();
  useSpokenMotifs(beat);
  return (
    <Scene
      prompt={usePrompt(beat)}
      outOfTurn={Boolean(judge)}
      news={useNews(beat)}
      tip={useTip()}
      scores={onTv ? undefined : names.map((_, seat) => (out.includes(seat) ? text.out : ""))}
      moods={moods}
      reveal={reveal}
      lastRound={view.table.phase === "final"}
      cast="own"
      setting={<Prop name="jungle" class="backdrop" />}
      actions={<Actions />}
    >
      {view.result && beat === "turn" ? (
        <Crowning />
      ) : onTv ? (
        <Theatre beat={beat} moods={moods} />
      ) : (
        <>
          <Stage beat={beat} />
          <Row beat={beat} />
        </>
      )}
    </Scene>
  );
}

// Nothing is passed round: the only secret is a peek, which has its own cover.
export default { Screen, Demo, needsCover: () => false } satisfies GameScreen<Seen>;
