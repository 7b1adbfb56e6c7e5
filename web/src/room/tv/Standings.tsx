import { Confetti } from "../../ui/Confetti";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import { useRoom } from "../context";
import { useWhatComesNext } from "../Ending";
import { StandingsTable, useVictory } from "../Standings";
import { TvPage } from "./Page";

export function TvStandings() {
  const { room } = useRoom();
  const { round = 0, rounds = 0, next_game: next } = room.tournament ?? {};
  const [title, victory] = [
    round < rounds ? useText("standings").after({ round, rounds }) : useText("standings").final,
    useVictory(),
  ];
  const whatComesNext = useWhatComesNext();
  return (
    <TvPage
      class="standings"
      game={next ?? undefined}
      title={victory || title}
      line={victory ? title : whatComesNext}
    >
      <Shrink class="paper tv-ranking" of={room}>
        <StandingsTable />
      </Shrink>
      {!next && <Confetti />}
    </TvPage>
  );
}
