import { Choose } from "../../ui/Choose";
import { useText } from "../../ui/text";
import type { PlanView } from "../../wire.gen";
import { useRoom } from "../context";
import { LEVELS } from "../levels";
import { useReplanning } from "./planning";

/** How well the bots play that fill empty seats, if there will be any. */
export function BotLevel({ plan }: { plan: PlanView }) {
  const { min_players: least } = useRoom().guideOf(plan.game).info;
  const [text, levels, change] = [useText("plan"), useText("levels"), useReplanning()];
  if (plan.tables.every((table) => table.length >= least)) return null;
  return (
    <Choose
      name="level"
      label={text.level}
      value={plan.level}
      choices={LEVELS.map((level) => [level, levels[level]])}
      onChoose={(level) => change({ level: level as PlanView["level"] })}
    />
  );
}
