import { useLayoutEffect, useState } from "preact/hooks";
import { useRemote } from "../../shell/remote";
import { Opening } from "../../ui/Opening";
import { useText } from "../../ui/text";
import { prefersStillness, useAfter } from "../../ui/timing";
import { UnlessBroken } from "../../ui/UnlessBroken";
import { useRoom } from "../context";
import { useWhatComesNext } from "../Ending";
import { useScreen } from "../seating";
import { TvFinale } from "./Finale";
import { TvLobby } from "./Lobby";
import { TvNotice } from "./Notice";
import { TvPlan } from "./Plan";
import { TvStandings } from "./Standings";
import { TvTables } from "./Tables";
import "./tv.css";

/** How long a round's last podium stays before the standings come. */
const LAST_PODIUM = 9000;
/** A bot's first move must not cut an opening short. A later move does. */
const SHORTEST_OPENING = 4000;

/** The room on a shared screen. */
export function Tv() {
  const { room, isPlaying } = useRoom();
  const [text, next] = [useText("ui"), useWhatComesNext()];
  useRemote();
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  const hasLingered = useAfter(LAST_PODIUM, isPlaying) || prefersStillness();
  const [first] = room.tables;
  const [opened, setOpened] = useState(first?.game);
  if (!first && opened) setOpened(undefined);

  if (room.tournament?.standings.length && (hasLingered || !first)) return <TvStandings />;
  if (!first && room.tournament?.next_game)
    return <TvNotice game={room.tournament.next_game} says={next} />;
  if (!first)
    return room.closed ? <TvFinale /> : room.plan ? <TvPlan plan={room.plan} /> : <TvLobby />;
  const opens = first.game !== opened && !prefersStillness();
  return (
    <UnlessBroken of={first.number} instead={<TvNotice game={first.game} says={text.unshown} />}>
      {/* The game is there beneath, so that it can stage a reveal that cuts the opening short. */}
      <div class={opens ? "behind-opening" : undefined}>
        <TvTables game={first.game} />
      </div>
      {opens && (
        <GameOpening key={first.game} game={first.game} onDone={() => setOpened(first.game)} />
      )}
    </UnlessBroken>
  );
}

function GameOpening({ game: id, onDone }: { game: string; onDone(): void }) {
  const { game, guideOf } = useRoom();
  const { screen } = useScreen(id);
  const mayEnd = useAfter(SHORTEST_OPENING);
  useLayoutEffect(() => void (mayEnd && onDone()), [game?.moment]);
  return screen ? <Opening guide={guideOf(id)} Demo={screen.Demo} onDone={onDone} /> : null;
}
