import { Button } from "../../ui/Button";
import { Choose, numbers, Switch } from "../../ui/Choose";
import { listed } from "../../ui/language";
import { useText } from "../../ui/text";
import type { PlanView } from "../../wire.gen";
import { useRoom } from "../context";
import { useReplanning } from "./planning";

const ROUNDS = { usual: 3, most: 20 };

export function useTournamentSummary(plan: PlanView): string {
  const [{ gameName }, text] = [useRoom(), useText("tournament")];
  const games = listed([plan.game, ...plan.more_games].slice(0, plan.rounds).map(gameName));
  return `${text.summary({ count: plan.rounds, games })} ${plan.round_robin ? text.roundRobin : text.swiss}`;
}

export function Tournament({ plan }: { plan: PlanView }) {
  const { guides, isHost } = useRoom();
  const [text, change, summary] = [
    useText("tournament"),
    useReplanning(),
    useTournamentSummary(plan),
  ];
  const { rounds, more_games: more } = plan;
  if (!isHost) return <p>{summary}</p>;
  const others = guides.filter(({ info }) => !info.cooperative && info.id !== plan.game);
  const toggle = (game: string) => {
    const games = more.includes(game) ? more.filter((each) => each !== game) : [...more, game];
    change({ more_games: games, rounds: Math.max(rounds, games.length + 1) });
  };
  return (
    <>
      <Switch
        name="tournament"
        label={text.tournament}
        on={rounds > 0}
        onSwitch={(on) => change({ rounds: on ? ROUNDS.usual : 0 })}
      />
      {rounds > 0 && (
        <>
          <Choose
            name="rounds"
            label={text.rounds}
            value={String(rounds)}
            choices={numbers(1, ROUNDS.most)}
            onChoose={(each) => change({ rounds: Number(each) })}
          />
          <fieldset class="row">
            <legend>{text.more}</legend>
            {others.map(({ info: { id }, name }) => (
              <Button
                key={id}
                name={`also-${id}`}
                aria-pressed={more.includes(id)}
                onClick={() => toggle(id)}
              >
                {name}
              </Button>
            ))}
          </fieldset>
          <p class="soft">{summary}</p>
        </>
      )}
    </>
  );
}
