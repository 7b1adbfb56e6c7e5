import { Link } from "../shell/router";
import { AreYouSure } from "../ui/AreYouSure";
import { Dialog } from "../ui/Dialog";
import { isolated, locale } from "../ui/language";
import { Emblem } from "../ui/Shelf";
import { useText } from "../ui/text";
import type { Played } from "../wire.gen";
import { Bests } from "./Bests";
import { useRoom } from "./context";
import { KeepsakeLink } from "./finale/KeepsakeLink";
import { loadFinale } from "./finale/loading";
import { BlankButton } from "./host/Blanking";
import { recordPath, useHistory } from "./pastGames";
import { StandingsDownload } from "./Standings";

export function History() {
  const { open } = useRoom();
  const text = useText("history");
  const games = useHistory();
  const evenings = [...new Set(games.map((each) => each.evening))].reverse();
  return (
    <Dialog title={text.title} onClose={() => open(null)}>
      {games.length === 0 && <p>{text.none}</p>}
      <StandingsDownload />
      <Bests />
      {evenings.map((evening) => {
        const played = games.filter((each) => each.evening === evening);
        const began = new Date(1000 * (played[0]?.at ?? 0));
        return (
          <section key={evening} class="stack">
            <h3>{began.toLocaleDateString(locale(), { dateStyle: "full" })}</h3>
            <ul class="stack">
              {[...played].reverse().map((each) => (
                <PastGame key={each.number} played={each} />
              ))}
            </ul>
            <KeepsakeLink games={played} />
          </section>
        );
      })}
    </Dialog>
  );
}

function PastGame({ played }: { played: Played }) {
  const { you, guides, gameName, isHost, isOwner, send } = useRoom();
  const text = useText("history");
  const { number, game, names, result, link, practice, cooperative } = played;
  const guide = guides.find((each) => each.info.id === game);
  const outcome = () => {
    if (!result) return text.unfinished;
    if (result.winners.length === 0) return text.missed;
    if (cooperative) return text.group({ score: result.scores[0] ?? 0 });
    return text.won({ names: result.winners.map((seat) => names[seat] ?? "") });
  };
  const scores = () => names.map((name, seat) => `${isolated(name)} ${result?.scores[seat]}`);
  const seat = played.seats.findIndex((person) => you.people.includes(person));
  return (
    <li class="row past-game">
      {guide && <Emblem game={game} />}
      <p class="grow">
        <b>{gameName(game)}</b>
        <br />
        <span class="soft">{practice ? `${text.practice}, ${outcome()}` : outcome()}</span>
        {result && !cooperative && <small class="soft scores">{scores().join(" · ")}</small>}
      </p>
      {link && guide && (
        <Link to={recordPath(link, seat)} class="button">
          {text.replay}
        </Link>
      )}
      {isHost && link && guide?.uses_words && (
        <BlankButton game={number} load={async () => (await loadFinale([played])).games[0]?.made} />
      )}
      {isOwner && (
        <AreYouSure
          name={`delete-${number}`}
          question={text.sure}
          onSure={() => send({ type: "delete_game", game: number })}
        >
          {text.remove}
        </AreYouSure>
      )}
    </li>
  );
}
