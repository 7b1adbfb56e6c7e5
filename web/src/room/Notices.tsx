import { Button } from "../ui/Button";
import { useText, withColon } from "../ui/text";
import type { GameView, TableView } from "../wire.gen";
import { useRoom } from "./context";
import { AfterGrace, Notice } from "./Notice";
import { HostAway, Requests } from "./RoomNotices";
import { absentAt, playersAt, useSitIn } from "./seating";

interface Props {
  table: TableView;
  game: GameView;
  names: string[];
  /** The seats that are awaited while their players are offline. */
  missed: number[];
}

/** What interrupts a game: an undo to agree to, an empty chair, a seat to take back. */
export function Notices({ table, game: { undo, late, question }, names, missed }: Props) {
  const { you, members, room, isHost, nameOf, send, open } = useRoom();
  const text = useText("notices");
  const { level, sitIn } = useSitIn();
  const answer = (agree: boolean) => send({ type: "answer_undo", agree });
  const lent = table.seats.flatMap(({ person, bot, stand_in: substitute }, seat) =>
    you.people.includes(person) && (bot || substitute) ? [{ seat, person }] : [],
  );
  const sitting = members.some((each) => you.people.includes(each.id) && each.sitting);
  const playsNext = sitting && room.tables.length === 1;
  const isAsked = undo?.awaited.some((seat) => you.seats.includes(seat));
  const [absent] = missed;
  return (
    <>
      <Requests />
      {room.paused && table.timer > 0 && <Notice says={text.paused} />}
      {late?.some((seat) => you.seats.includes(seat)) && <Notice says={text.late} />}
      {undo && isAsked && (
        <Notice says={text.undo({ name: names[undo.seat] ?? "" })}>
          <Button name="allow-undo" onClick={() => answer(true)}>
            {text.allow}
          </Button>
          <Button name="refuse-undo" onClick={() => answer(false)}>
            {text.refuse}
          </Button>
        </Notice>
      )}
      {undo && !isAsked && you.seats.includes(undo.seat) && (
        <Notice says={text.asking({ names: undo.awaited.map((seat) => names[seat] ?? "") })}>
          <Button onClick={() => answer(false)}>{text.never}</Button>
        </Notice>
      )}
      {lent.map(({ seat, person }) => (
        <Notice key={seat} says={text.standIn({ name: nameOf(person) })}>
          <Button name="take-seat" onClick={() => send({ type: "stand_in", seat })}>
            {text.back}
          </Button>
        </Notice>
      ))}
      {absent !== undefined && (
        <AfterGrace key={absent}>
          <Notice says={text.away({ name: names[absent] ?? "" })}>
            {isHost && (
              <>
                <Button name="sit-in" onClick={() => sitIn(table, absent)}>
                  {text.sitIn({ level })}
                </Button>
                <Button onClick={() => open("menu")}>{text.more}</Button>
              </>
            )}
          </Notice>
        </AfterGrace>
      )}
      {absent !== undefined && <HostAway />}
      <AbsentElsewhere table={table} />
      {(playsNext || !question) && you.seats.length + lent.length === 0 && (
        <Notice says={playsNext ? text.next : text.watching} />
      )}
    </>
  );
}

/** Only the host can help another table that has lost a player, and may be busy at their own. */
export function AbsentElsewhere({ table: own }: { table: TableView }) {
  const { room, isHost, personOf, nameOf } = useRoom();
  const { level, sitIn } = useSitIn();
  const [text, tables] = [useText("notices"), useText("tables")];
  const [gap] = room.tables
    .filter((each) => isHost && !each.result && each.number !== own.number)
    .flatMap((table) => absentAt(table, personOf).map((seat) => ({ table, seat })));
  if (!gap) return null;
  const { table, seat } = gap;
  const name = nameOf(playersAt(table)[seat] ?? null);
  return (
    <AfterGrace key={name}>
      <Notice says={`${withColon(tables.table({ place: table.place }))} ${text.away({ name })}`}>
        <Button name="sit-in-elsewhere" onClick={() => sitIn(table, seat)}>
          {text.sitIn({ level })}
        </Button>
      </Notice>
    </AfterGrace>
  );
}
