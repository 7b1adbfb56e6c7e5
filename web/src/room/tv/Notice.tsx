import { useRoom } from "../context";
import { TvPage } from "./Page";

/** One sentence about a game, where there is nothing else to show. */
export function TvNotice({ game, says }: { game: string; says: string }) {
  return (
    <TvPage class="one-sentence" game={game} title={useRoom().gameName(game)}>
      <p class="paper">{says}</p>
    </TvPage>
  );
}
