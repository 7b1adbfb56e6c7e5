import type { Mood } from "../folk/cast";
import { classes } from "./Button";
import { Icon } from "./Icon";
import { useMoods } from "./moods";
import { Token } from "./Token";
import { useFrame, useTable } from "./table";
import { useText } from "./text";

interface Props {
  scores?: readonly (number | string)[];
  moods?: readonly (Mood | undefined | false)[];
  /** While a reveal runs, nothing here gives its outcome away. */
  settled: boolean;
  /** By default, all. */
  seats?: number[];
}

/** Who plays, who is awaited, and the standings. */
export function Players({ scores, moods, settled, seats }: Props) {
  const { view, names, bots, place } = useTable();
  const { away, cooperative } = useFrame();
  const text = useText("ui");
  const usual = useMoods(!settled);
  const isCrowded = names.length > (place === "phone" ? 2 : 3);
  return (
    <ul class={classes("players", isCrowded && "many")} aria-label={text.players}>
      {(seats ?? [...names.keys()]).map((seat) => {
        const awaited = settled && view.to_act.includes(seat);
        const won = settled && !cooperative && view.result?.winners.includes(seat);
        const offline = away.includes(seat);
        const own = seat === view.seat;
        const said = [
          own && text.you,
          bots.includes(seat) && text.bot,
          awaited && text.awaited,
          offline && text.offline,
          won && text.winner,
        ];
        return (
          <li key={seat} class={classes(awaited && "awaited", offline && "offline", own && "own")}>
            <Token seat={seat} mood={moods?.[seat] || usual[seat]} />
            <bdi class="player-name">{names[seat]}</bdi>
            {scores && (
              <b key={scores[seat]} class="player-score pop">
                {scores[seat]}
              </b>
            )}
            {won && <Icon name="crown" />}
            <span class="unseen">{said.filter(Boolean).join(", ")}</span>
          </li>
        );
      })}
    </ul>
  );
}
