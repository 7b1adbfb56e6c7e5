import { useRef } from "preact/hooks";
import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Actions } from "./Actions";
import { Bowl } from "./Bowl";
import { Demo } from "./Demo";
import { Discreet, useMarked } from "./Discreet";
import { Kitchen } from "./Kitchen";
import { Groups, Slips } from "./Links";
import { PAIRS, Summary, Track } from "./Score";
import { Prompts, Spread } from "./Scraps";
import { type Showing, useShowing } from "./showing";
import type { Pair, Seen } from "./types.gen";
import "./style.css";
import "./tv.css";

function Screen() {
  return (
    <Discreet>
      <Game />
    </Discreet>
  );
}

function Game() {
  const { view, myTurn } = useTable<Seen>();
  const text = useText("common-ground");
  const { phase, pairs, proposal } = view.table;
  const showing = useShowing();
  const { reveal, pair, turned, counted, moods } = showing;
  const onTv = useOnTv();
  const [news, highlight] = [useNews(), useHighlight()];
  const marked = useMarked();
  const isOwn = phase === "nouns" || Boolean(view.table.own_link) || marked.length > 0;
  const asked = proposal ? "proposal" : phase;
  return (
    <Scene
      prompt={
        reveal.running
          ? pair?.rescue
            ? text.asked.match
            : text.revealing
          : asked === "over"
            ? view.table.matches === 6
              ? text.perfect
              : text.total({ count: view.table.matches + view.table.rescues })
            : (myTurn || view.seat === null) && text.asked[asked]
      }
      news={pair?.rescue ? text.rescued({ word: pair.rescue }) : !turned && news}
      secret={isOwn && "news"}
      tip={asked !== "over" && text.tips[asked]}
      reveal={reveal}
      moods={moods}
      lastRound={phase === "links" && pairs.length === PAIRS - 1}
      cast="own"
      setting={<Art name="kitchen" class="backdrop" />}
      highlight={highlight}
      actions={<Actions />}
    >
      {onTv ? (
        <Kitchen {...showing} />
      ) : (
        <>
          {phase !== "nouns" && phase !== "bowl" && (
            <Track pairs={counted} revealing={reveal.running} />
          )}
          <div class={classes("stage", phase === "links" && !pair && "linking")}>
            <InHand {...showing} />
          </div>
        </>
      )}
    </Scene>
  );
}

function InHand({ pair, turned }: Showing) {
  const { table } = useTable<Seen>().view;
  if (pair)
    return (
      <>
        <Prompts words={pair.prompts} />
        {turned ? <Slips turned={turned} /> : <Groups pair={pair} />}
      </>
    );
  if (table.phase === "nouns") return <Bowl count={table.in_bowl} filling />;
  if (table.phase === "bowl") return <Spread />;
  if (table.phase === "over") return <Summary />;
  return (
    <>
      <Prompts words={table.prompts} />
      <Bowl count={table.in_bowl} />
      <Slips />
    </>
  );
}

/** The match that most people shared or, without one, the first rescue. */
function useHighlight(): string | false {
  const { view, inOwnLanguage } = useTable<Seen>();
  const [text, { pairs }] = [useText("common-ground"), view.table];
  const sharing = (pair: Pair) => pair.groups[0]?.seats.length ?? 0;
  const [best] = pairs
    .filter((pair) => pair.matched || pair.rescue)
    .sort((one, other) => sharing(other) - sharing(one));
  if (!best) return false;
  const nouns = best.prompts.map(inOwnLanguage);
  return best.rescue
    ? text.bestRescue({ nouns, word: best.rescue })
    : text.bestMatch({
        count: sharing(best),
        nouns,
        word: best.groups[0]?.words[0] ?? "",
      });
}

function useNews(): string | false {
  const { view, inOwnLanguage } = useTable<Seen>();
  const { table } = view;
  const text = useText("common-ground");
  const { phase, pairs, prompts, aside } = table;
  const last = pairs.at(-1);
  const question = `${phase} ${pairs.length}`;
  const atFirst = useRef({ question, aside });
  if (atFirst.current.question !== question) atFirst.current = { question, aside };
  if (useMarked().some((word) => [...table.bowl, ...prompts].includes(word)))
    return phase === "bowl" ? text.goesLater : text.linkAnyway;
  switch (phase) {
    case "nouns":
      return table.own_nouns !== null && text.yourNouns({ words: table.own_nouns });
    case "bowl":
      return text.inspect({ count: aside });
    case "links": {
      if (table.own_link) return text.yourLink({ word: table.own_link });
      const before =
        aside > atFirst.current.aside
          ? text.replaced
          : last?.rescue && text.rescued({ word: last.rescue });
      const now =
        prompts.length === 2 &&
        text.pair({ number: pairs.length + 1, pairs: PAIRS, words: prompts.map(inOwnLanguage) });
      return [before, now].filter(Boolean).join(" ");
    }
    case "match":
      return text.matched({
        word: last?.groups[0]?.words[0] ?? "",
        count: last?.groups[0]?.seats.length ?? 0,
      });
    case "rescue":
      return table.proposal ? text.proposed({ word: table.proposal }) : text.noMatch;
    case "over":
      return false;
  }
}

export default {
  Screen,
  Demo,
  // The bowl is looked through in private too, so that setting a noun aside stays anonymous.
  needsCover: ({ table }) => ["nouns", "bowl", "links"].includes(table.phase),
} satisfies GameScreen<Seen>;
