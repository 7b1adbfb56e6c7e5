import { useEffect } from "preact/hooks";
import { loadScreen } from "../../shell/guides";
import { classes } from "../../ui/Button";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import type { PlanView } from "../../wire.gen";
import { useRoom } from "../context";
import { HowTo } from "../HowTo";
import { Person } from "../Person";
import { useLineup } from "../plan/Plan";
import { useTournamentSummary } from "../plan/Tournament";
import { AgreedRules } from "../plan/Variations";
import { TvPage } from "./Page";

/** With more players, finding one's table takes the whole screen. */
const BESIDE_HOW_TO = 16;

export function TvPlan({ plan }: { plan: PlanView }) {
  const { room, guideOf, nameOf } = useRoom();
  const [text, tablesText] = [useText("plan"), useText("tables")];
  const [lineup, tournament] = [useLineup(plan), useTournamentSummary(plan)];
  const guide = guideOf(plan.game);
  useEffect(() => void loadScreen(plan.game).catch(() => null), [plan.game]);
  // A tournament pairs people only when it starts.
  const tables = plan.rounds > 0 ? [plan.players] : plan.tables;
  return (
    <TvPage
      class="plan"
      game={plan.game}
      title={guide.name}
      line={text.waiting({ host: nameOf(room.host) })}
    >
      <div class="tv-column">
        {plan.players.length <= BESIDE_HOW_TO && (
          <Shrink class="paper tv-how-to" of={guide}>
            <HowTo guide={guide} />
          </Shrink>
        )}
        <Shrink class="tv-seating" of={room}>
          <ul class={classes(tables.length > 1 && "several")}>
            {tables.map((table, place) => (
              <li key={place} class="paper">
                {tables.length > 1 && <h2>{tablesText.table({ place: place + 1 })}</h2>}
                {table.map((person) => (
                  <Person key={person} id={person} />
                ))}
              </li>
            ))}
          </ul>
        </Shrink>
        <Shrink class="side-scores paper" of={room}>
          <p class={plan.problem ? "problem" : undefined}>
            {plan.rounds > 0 && !plan.problem ? tournament : lineup}
          </p>
          <AgreedRules guide={guide} plan={plan} />
        </Shrink>
      </div>
    </TvPage>
  );
}
