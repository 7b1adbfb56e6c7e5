import { Art } from "../../ui/Art";
import { Button, classes } from "../../ui/Button";
import { useDraft } from "../../ui/drafts";
import { Scene } from "../../ui/Scene";
import { type GameScreen, useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Demo } from "./Demo";
import { Depot } from "./Depot";
import { Detour } from "./Detour";
import { useErrand } from "./Errand";
import { Gallery } from "./Gallery";
import { useFaces, useOpening } from "./opening";
import { Road } from "./Road";
import { Street } from "./Street";
import type { Seen } from "./types.gen";
import "./style.css";
import "./tv.css";

function Screen() {
  const { view, names, bots, place, ownViews } = useTable<Seen>();
  const text = useText("colour-courier");
  const { chains, journeys, task, clue, own_clue: ownClue } = view.table;
  const { reveal, opened, opening, said } = useOpening();
  const onTv = useOnTv();
  const errand = useErrand();
  const [read, setRead] = useDraft("chains read", 0);
  const [chosen, choose] = useDraft<number | null>(`chain of ${chains.length}`, null);

  // A chain stays up to be laughed at until a person has moved on. Bots move on at once.
  const movedOn = journeys.some(({ route, step }) =>
    route.slice(0, step).some((seat) => !bots.includes(seat)),
  );
  const readTogether = ownViews.length > 1 && view.seat !== null;
  const lingers = !movedOn && !readTogether && read < chains.length;
  const latest = view.result || lingers ? chains.length - 1 : null;
  const showing = opening?.index ?? chosen ?? latest;
  const chain = chains[showing ?? -1];
  const moods = useFaces(chain, opening?.shown);
  const carryOn = () => {
    reveal.skip();
    setRead(chains.length);
    choose(null);
  };

  const [journey, ...others] = journeys;
  const courier = journey && others.length === 0 && names[journey.route[journey.step] ?? 0];
  const doing =
    journey?.step === 0 ? "send" : journey?.step === view.players - 1 ? "guess" : "rewrite";
  const prompt = opening
    ? text.opening({ name: names[chain?.route[0] ?? 0] ?? "" })
    : view.result
      ? view.table.score === view.players
        ? text.allDelivered
        : text.total({ count: view.table.score, rounds: view.players })
      : task
        ? text.asked[task]
        : courier
          ? text.busy[doing]({ name: courier })
          : journeys.length === 0 && text.busy.pick({ name: names[view.options.picker] ?? "" });
  const finest = chains.find((each) => each.delivered) ?? chains[0];
  const depot = view.table.colours.length > 0 && (
    <Depot
      opened={opened}
      showing={showing}
      onShow={opening ? undefined : (round) => choose(round === chosen ? null : round)}
    />
  );
  return (
    <Scene
      prompt={prompt}
      news={chain && (opening || showing === chains.length - 1) && said}
      tip={task && !chain ? text.tips[task] : text.tips.wait}
      reveal={reveal}
      moods={moods}
      lastRound={!view.options.together && chains.length === view.players - 1}
      cast="own"
      setting={<Art name="village" class="backdrop" />}
      highlight={
        finest &&
        (finest.delivered ? text.cameThrough : text.wandered)({
          colour: text.colours[finest.colour],
          first: finest.clues[0] ?? "",
          last: finest.clues.at(-1) ?? "",
        })
      }
      actions={
        chain && !view.result
          ? place === "phone" &&
            (task || chosen !== null) && (
              <Button kind="primary" name="carry-on" onClick={carryOn}>
                {task ? text.myTurn : text.back}
              </Button>
            )
          : errand.actions
      }
    >
      {!onTv ? (
        <>
          {depot}
          {chain ? (
            <Detour key={showing} chain={chain} shown={opening?.shown} />
          ) : (
            <div class={classes("errand", (clue || ownClue) && "with-label")}>
              <Road />
              {errand.board}
            </div>
          )}
        </>
      ) : view.result && !opening ? (
        <Gallery depot={depot} />
      ) : (
        <Street chain={chain} shown={opening?.shown} moods={moods} depot={depot} />
      )}
    </Scene>
  );
}

export default {
  Screen,
  Demo,
  needsCover: (view) => view.table.task !== "pick",
} satisfies GameScreen<Seen>;
