import { listed } from "../ui/language";
import { useLoaded } from "../ui/loaded";
import { useText, withColon } from "../ui/text";
import type { Bests as Known } from "../wire.gen";
import { useRoom } from "./context";
import { Person } from "./Person";

/** What lasts across evenings. */
export function Bests() {
  const { room, gameName, send } = useRoom();
  const text = useText("bests");
  const { value } = useLoaded(room.games, () => send({ type: "bests" }));
  const { together = [], head_to_head: pairs = [] } = (value?.data ?? {}) as Partial<Known>;
  return (
    <>
      {together.length > 0 && <h3>{text.bests}</h3>}
      {together.map(({ game, score, names }) => (
        <p key={game}>
          {withColon(gameName(game))} <b>{score}</b> <span class="soft">{listed(names)}</span>
        </p>
      ))}
      {pairs.length > 0 && <h3>{text.against}</h3>}
      {pairs.map(({ person, other, ahead, level, behind }) => (
        <p key={`${person} ${other}`} class="row">
          <Person id={person} />
          <b>{`${ahead} : ${behind}`}</b>
          <Person id={other} />
          {level > 0 && <span class="soft">{text.level({ count: level })}</span>}
        </p>
      ))}
    </>
  );
}
