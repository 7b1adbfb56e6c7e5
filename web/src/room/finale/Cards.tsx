import { Folk } from "../../folk/Folk";
import { listed } from "../../ui/language";
import { Emblem } from "../../ui/Shelf";
import { useText } from "../../ui/text";
import { useReadAloud } from "../../ui/voice";
import type { Finale, Guest, Memento, Recap } from "../../wire.gen";
import { useRoom } from "../context";
import { byScore } from "../Scoreboard";
import { Sketch } from "../Sketch";
import "./finale.css";

const MOST_MOMENTS = 12;
const NAMED_CHAMPIONS = 4;

export interface Moment {
  game: Recap;
  memento: Memento;
}

/** A few from each game in turn, favourites first, in the order in which they were played. */
export function momentsOf({ games }: Finale): Moment[] {
  const all = games.flatMap((game) =>
    [...game.mementos]
      .sort((one, other) => Number(other.favourite) - Number(one.favourite))
      .map((memento, rank) => ({ game, memento, rank })),
  );
  const chosen = [...all].sort((one, other) => one.rank - other.rank).slice(0, MOST_MOMENTS);
  return all.filter((each) => chosen.includes(each));
}

export function MomentCard({ game, memento }: Moment) {
  const { title, lines, strokes, canvas } = memento;
  return (
    <article class="finale-card sheet">
      <p class="finale-game">
        <Emblem game={game.game} /> {game.name}
      </p>
      <h3>{title}</h3>
      {strokes.length > 0 ? (
        <Sketch strokes={strokes} side={canvas} label={title} />
      ) : (
        <div class="cheering">
          {game.winners.map((seat) => (
            <Folk key={seat} who={game.figures[seat] ?? ""} mood="delighted" />
          ))}
        </div>
      )}
      {lines.map((line, at) => (
        <p key={at} dir="auto">
          {line}
        </p>
      ))}
    </article>
  );
}

export function AwardCard({ guest }: { guest: Guest }) {
  const { you, isScreen } = useRoom();
  const isHeard = isScreen || you.people.includes(guest.person);
  useReadAloud(isHeard && `${guest.name}. ${guest.award}. ${guest.reason}`);
  return (
    <article class="finale-card award sheet">
      <Folk who={guest.figure} mood="delighted" />
      <h3>
        <bdi>{guest.name}</bdi>
      </h3>
      <b class="ribbon">{guest.award}</b>
      <p>{guest.reason}</p>
    </article>
  );
}

export function ChampionCard() {
  const { room, members } = useRoom();
  const text = useText("finale");
  const ranked = room.people.filter((each) => each.points > 0).sort(byScore);
  const best = ranked.filter((each) => byScore(each, ranked[0] ?? each) === 0);
  const names =
    best.length > NAMED_CHAMPIONS
      ? text.many({ count: best.length })
      : listed(best.map((each) => each.name));
  const shown = best.length > 0 ? best : members;
  return (
    <article
      class="finale-card champion sheet"
      style={{ "--root-of-heads": Math.sqrt(shown.length) }}
    >
      <div>
        {shown.map(({ id, figure }) => (
          <Folk key={id} who={figure} mood="delighted" still={shown.length > 12} />
        ))}
      </div>
      <h2>{best.length > 0 ? text.champion({ names, count: best.length }) : text.team}</h2>
    </article>
  );
}
