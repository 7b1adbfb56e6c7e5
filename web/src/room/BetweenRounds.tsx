import { AreYouSure } from "../ui/AreYouSure";
import { GuardedButton } from "../ui/GuardedButton";
import { useText } from "../ui/text";
import { useRoom } from "./context";
import { useWhatComesNext } from "./Ending";
import { People } from "./People";
import { RoomNotices } from "./RoomNotices";
import { Standings, StandingsDownload } from "./Standings";
import { TopLine } from "./TopLine";

/** A tournament whose last round is off the tables, such as overnight. A new plan would end it. */
export function BetweenRounds({ round, game }: { round: number; game: string }) {
  const { isHost, send } = useRoom();
  const [text, thisGame, next] = [useText("ending"), useText("thisGame"), useWhatComesNext()];
  return (
    <main>
      <TopLine title={game} />
      <div class="page">
        <RoomNotices />
        {isHost ? (
          <div class="paper stack">
            <GuardedButton kind="primary" name="start" onClick={() => send({ type: "start" })}>
              {text.round({ round, game })}
            </GuardedButton>
            <AreYouSure
              name="end-game"
              question={thisGame.sureTournament}
              onSure={() => send({ type: "plan", game: null })}
            >
              {thisGame.endTournament}
            </AreYouSure>
          </div>
        ) : (
          <p class="news">{next}</p>
        )}
        <Standings>
          <StandingsDownload />
        </Standings>
        <People />
      </div>
    </main>
  );
}
