import type { ComponentChildren } from "preact";
import { listed } from "../ui/language";
import { useText, withColon } from "../ui/text";
import type { PersonView } from "../wire.gen";
import { useRoom } from "./context";
import { Ranking } from "./Ranking";

export function byScore(one: PersonView, other: PersonView): number {
  return other.points - one.points || other.wins - one.wins;
}

/** Points for places, across the evening's games. What was played together belongs to the group. */
export function Scoreboard({ children }: { children?: ComponentChildren }) {
  const { room } = useRoom();
  const text = useText("scoreboard");
  const ranked = room.people.filter((each) => each.points > 0).sort(byScore);
  const ranks = ranked.map((each) => ({
    place: 1 + ranked.findIndex((other) => byScore(each, other) === 0),
    person: each.id,
    figures: [each.points, each.wins, each.games],
  }));
  return (
    <section class="paper stack scoreboard">
      <h2>{text.title}</h2>
      {ranks.length > 0 && (
        <>
          <Ranking headings={text.headings} ranks={ranks} />
          <p class="soft">{text.points}</p>
        </>
      )}
      <SideScores />
      {children}
    </section>
  );
}

/** The group's totals, and the best guesser. */
export function SideScores() {
  const { room, gameName } = useRoom();
  const text = useText("scoreboard");
  const most = Math.max(...room.people.map((each) => each.guesses));
  const guessers = room.people.filter((each) => each.guesses === most).map((each) => each.name);
  const totals = [...new Set(room.together.map(({ game }) => game))].map((game) => {
    const results = room.together.filter((each) => each.game === game).map(({ result }) => result);
    const scores = results.map((each) => (each?.winners.length ? each.scores[0] : text.missed));
    return `${gameName(game)} ${scores.join(", ")}`;
  });
  return (
    <>
      {totals.length > 0 && (
        <p>
          <b>{withColon(text.group)}</b> {totals.join(" · ")}
        </p>
      )}
      {most > 0 && (
        <p>
          <b>{withColon(text.guesser)}</b>{" "}
          {guessers.length > 3 ? text.guessers({ count: guessers.length }) : listed(guessers)},{" "}
          {text.right({ count: most })}
        </p>
      )}
    </>
  );
}
