import { Folk } from "../../folk/Folk";
import { Invite } from "../../shell/Invite";
import { classes } from "../../ui/Button";
import { Emblem } from "../../ui/Shelf";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import type { PersonView } from "../../wire.gen";
import { useRoom } from "../context";
import { byScore, SideScores } from "../Scoreboard";
import { TvPage, useShowsCode } from "./Page";

/** More than these stand still, to spare a weak TV. */
const LIVELY = 12;

export function TvLobby() {
  const { room, guideOf, nameOf } = useRoom();
  const [text, lobby] = [useText("tvLobby"), useText("lobby")];
  const people = room.people.filter((each) => !each.gone || each.points > 0).sort(byScore);
  const hasSideScores = room.together.length > 0 || people.some((each) => each.guesses > 0);
  return (
    <TvPage
      class="lobby"
      title={room.host ? lobby.picking({ host: nameOf(room.host) }) : lobby.empty}
      noCorner
    >
      {useShowsCode() && <Invite code={room.code} />}
      <div class="tv-column">
        <Shrink class="gathering" of={room}>
          {people.length === 0 && <p class="paper">{text.nobody}</p>}
          <ul class={classes(people.length > LIVELY && "throng")}>
            {people.map((person) => (
              <Guest
                key={person.id}
                person={person}
                leads={person.points > 0 && byScore(person, people[0] ?? person) === 0}
                still={people.length > LIVELY}
              />
            ))}
          </ul>
        </Shrink>
        {hasSideScores && (
          <Shrink class="side-scores paper" of={room}>
            <SideScores />
          </Shrink>
        )}
        {people.length <= 2 * LIVELY && (
          <ul class="suggested-games" aria-label={lobby.suggested}>
            {room.suggestions.map(guideOf).map(({ info, name }) => (
              <li key={info.id} class="paper" style={{ "--game": info.colour }}>
                <Emblem game={info.id} />
                <b>{name}</b>
              </li>
            ))}
          </ul>
        )}
      </div>
    </TvPage>
  );
}

function Guest({ person, leads, still }: { person: PersonView; leads: boolean; still: boolean }) {
  const { room } = useRoom();
  const [text, score] = [useText("tvLobby"), useText("scoreboard")];
  const notes = [
    person.wins > 0 && score.wins({ count: person.wins }),
    person.id === room.host && text.host,
    (person.level || person.program) && text.bot,
    !person.present && text.away,
  ].filter(Boolean);
  return (
    <li class={classes("pop", !person.present && "absent")}>
      <span class="guest-figure">
        <Folk
          who={person.figure}
          mood={leads ? "delighted" : "waiting"}
          still={still || !person.present}
        />
        {person.points > 0 && (
          <b class={classes("guest-points", leads && "leads")}>{person.points}</b>
        )}
      </span>
      <span class="guest-name">
        <bdi>{person.name}</bdi>
        {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </span>
    </li>
  );
}
