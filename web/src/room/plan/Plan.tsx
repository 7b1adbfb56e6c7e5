import { useEffect } from "preact/hooks";
import { loadScreen } from "../../shell/guides";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { listed, said } from "../../ui/language";
import { Emblem, Facts } from "../../ui/Shelf";
import { useText } from "../../ui/text";
import type { PlanView } from "../../wire.gen";
import { useRoom } from "../context";
import { HowTo, noteLearned } from "../HowTo";
import { People } from "../People";
import { RoomNotices } from "../RoomNotices";
import { Standings, StandingsDownload } from "../Standings";
import { TopLine } from "../TopLine";
import { BotLevel } from "./BotLevel";
import { Seating } from "./Seating";
import { Variations } from "./Variations";

/** Who will play, or why the game cannot start. */
export function useLineup(plan: PlanView): string {
  const { members, guideOf, nameOf } = useRoom();
  const text = useText("plan");
  if (plan.problem) return said(plan.problem);
  if (plan.tables.length > 1)
    return text.everyone({ people: plan.players.length, tables: plan.tables.length });
  const missing = guideOf(plan.game).info.min_players - plan.players.length;
  const players = [
    ...plan.players.map(nameOf),
    ...(missing > 0 ? [text.bots({ count: missing })] : []),
  ];
  const watchers = members.filter((each) => !each.level && !plan.players.includes(each.id));
  const watching =
    watchers.length > 3
      ? text.others({ count: watchers.length })
      : listed(watchers.map((each) => each.name));
  return `${text.playing({ names: players })} ${watchers.length > 0 ? text.watching({ names: watching }) : ""}`;
}

/** The game that is about to start: how it goes, who plays, and with which house rules. */
export function Plan({ plan }: { plan: PlanView }) {
  const { room, isHost, guideOf, nameOf, send, open } = useRoom();
  const text = useText("plan");
  const learning = useText("howTo");
  const lineup = useLineup(plan);
  const guide = guideOf(plan.game);
  useEffect(() => void loadScreen(plan.game).catch(() => null), [plan.game]);
  const begin = (type: "start" | "practise") => {
    noteLearned(plan.game);
    send({ type });
  };
  const back = (
    <IconButton icon="back" label={text.back} onClick={() => send({ type: "plan", game: null })} />
  );
  return (
    <main class="plan">
      <TopLine title={guide.name} leading={isHost ? back : undefined} />
      <div class="page">
        <RoomNotices />
        <Standings>
          <StandingsDownload />
        </Standings>
        <section class="paper stack">
          <div class="row">
            <Emblem game={plan.game} />
            <p class="grow">
              <b>{guide.tagline}</b>
              <br />
              <Facts info={guide.info} />
            </p>
          </div>
          <h2 class="unseen">{learning.howTo}</h2>
          <HowTo guide={guide} />
          <Button name="rules" onClick={() => open({ rules: plan.game })}>
            {text.rules}
          </Button>
        </section>
        <div class="columns">
          <Seating plan={plan} />
          <Variations guide={guide} plan={plan} />
          <People />
        </div>
      </div>
      <div class="plan-foot row centred">
        <p class={plan.problem ? "problem" : undefined}>{lineup}</p>
        {isHost && <BotLevel plan={plan} />}
        <Button name="practise" disabled={Boolean(plan.problem)} onClick={() => begin("practise")}>
          {learning.practise}
        </Button>
        {isHost ? (
          <Button
            kind="primary"
            class="grow"
            name="start"
            disabled={Boolean(plan.problem)}
            onClick={() => begin("start")}
          >
            {text.start}
          </Button>
        ) : (
          <b>{text.waiting({ host: nameOf(room.host) })}</b>
        )}
      </div>
    </main>
  );
}
