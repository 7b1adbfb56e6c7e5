import { Link } from "../shell/router";
import { Button, classes } from "../ui/Button";
import { GuardedButton } from "../ui/GuardedButton";
import { useText } from "../ui/text";
import type { TableView } from "../wire.gen";
import { useRoom } from "./context";
import { AbsentElsewhere } from "./Notices";
import { recordPath } from "./pastGames";
import { RoomNotices } from "./RoomNotices";
import { Standings, StandingsDownload } from "./Standings";
import { playersAt } from "./seating";

/** A tournament's next round and its game's name, while it has one. */
export function useNextRound(): { round: number; game: string } | null {
  const { room, gameName } = useRoom();
  const { round = 0, next_game: game } = room.tournament ?? {};
  return game ? { round: round + 1, game: gameName(game) } : null;
}

/** What those who are not the host are told when a game is over. */
export function useWhatComesNext(): string {
  const { room, isHost, nameOf } = useRoom();
  const [text, nextRound] = [useText("ending"), useNextRound()];
  const { plan, tables } = room;
  const running = tables.filter((each) => !each.result).length;
  if (running > 0) return text.others({ count: running });
  const seated = tables.flatMap((table) => table.seats.map((seat) => seat.person));
  const rotates = !plan?.everyone && plan?.players.some((person) => !seated.includes(person));
  const nextUp = rotates ? text.nextUp({ names: plan?.players.map(nameOf) ?? [] }) : "";
  if (isHost) return nextUp;
  const host = nameOf(room.host);
  return nextRound ? text.starts({ host, ...nextRound }) : nextUp || text.next({ host });
}

export function Ending({ table }: { table: TableView }) {
  const { room, you, isHost, isPlaying, guideOf, open } = useRoom();
  const text = useText("ending");
  const next = useWhatComesNext();
  const leadsOn = isHost && !isPlaying;
  const seat = playersAt(table).findIndex((person) => you.people.includes(person));
  return (
    <>
      <RoomNotices />
      <AbsentElsewhere table={table} />
      {next && <p class="news">{next}</p>}
      <div class={classes("row centred ending", leadsOn && "leads-on")}>
        <Link to={recordPath(table.link ?? "", seat)} class="button">
          {guideOf(table.game).has_coach ? text.review : text.replay}
        </Link>
        {room.tables.length > 1 && (
          <Button
            kind={isPlaying ? "primary" : undefined}
            name="other-tables"
            onClick={() => open("tables")}
          >
            {isPlaying ? text.watch : text.all}
          </Button>
        )}
        {leadsOn && <Onward table={table} />}
      </div>
      {!isPlaying && (
        <Standings>
          <StandingsDownload />
        </Standings>
      )}
    </>
  );
}

function Onward({ table }: { table: TableView }) {
  const { room, send } = useRoom();
  const [text, nextRound] = [useText("ending"), useNextRound()];
  const again = () => {
    if (nextRound) return text.round(nextRound);
    return table.practice ? text.forReal : room.tournament ? text.again : text.rematch;
  };
  return (
    <>
      {!nextRound && (
        <GuardedButton name="lobby" onClick={() => send({ type: "end_game", game: table.number })}>
          {text.lobby}
        </GuardedButton>
      )}
      <GuardedButton kind="primary" name="rematch" onClick={() => send({ type: "start" })}>
        {again()}
      </GuardedButton>
    </>
  );
}
