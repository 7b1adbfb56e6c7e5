import { AreYouSure } from "../ui/AreYouSure";
import { Button } from "../ui/Button";
import { Choose } from "../ui/Choose";
import { useText } from "../ui/text";
import type { Made, TableView } from "../wire.gen";
import { useRoom } from "./context";
import { BlankButton } from "./host/Blanking";
import { LEVELS } from "./levels";

/** The menu's part about the table that this device is shown. */
export function ThisGame({ table }: { table: TableView }) {
  const { room, you, isHost, isPlaying, guideOf, send, open } = useRoom();
  const [text, learning] = [useText("thisGame"), useText("howTo")];
  const closeIf = (done: unknown) => done && open(null);
  const hasSeat = !table.result && table.seats.some(({ person }) => you.people.includes(person));
  const mayEnd = isHost && (isPlaying || Boolean(room.tournament?.next_game));
  const mayBlank = isHost && guideOf(table.game).uses_words;
  if (!(hasSeat || mayEnd || mayBlank)) return null;
  return (
    <section class="stack">
      <h3>{text.game}</h3>
      {!table.result && <StandIns table={table} />}
      <div class="row">
        {hasSeat && !table.practice && table.among === 1 && !room.tournament && (
          <Button name="practise" onClick={() => send({ type: "practise" }).then(closeIf)}>
            {learning.practise}
          </Button>
        )}
        {mayBlank && (
          <BlankButton
            game={table.number}
            load={async () => (await send({ type: "made" }))?.data as Made}
          />
        )}
        {mayEnd && (
          <AreYouSure
            name="end-game"
            question={room.tournament ? text.sureTournament : text.sureEnd}
            onSure={() => send({ type: "end_game", game: table.number, all: true }).then(closeIf)}
          >
            {room.tournament ? text.endTournament : room.tables.length > 1 ? text.endAll : text.end}
          </AreYouSure>
        )}
      </div>
    </section>
  );
}

function StandIns({ table }: { table: TableView }) {
  const { room, you, game, members, isHost, personOf, nameOf, send } = useRoom();
  const [text, levels] = [useText("thisGame"), useText("levels")];
  const running = room.tables.filter((each) => !each.result);
  const busy = running.flatMap(({ seats }) =>
    seats.flatMap((seat) => [seat.person, seat.stand_in]),
  );
  const isStrict = room.controls.approval || room.tournament !== null;
  const standIn = (seat: number, choice: string) =>
    send({
      type: "stand_in",
      seat,
      level: LEVELS.find((each) => each === choice),
      person: Number(choice) || null,
    });
  return (
    <>
      {table.seats.map(({ person, bot, stand_in: substitute }, seat) => {
        const owner = members.find((each) => each.id === person);
        const mayLend =
          (you.people.includes(person) && (isHost || !isStrict)) ||
          (isHost && (!owner?.present || bot || substitute || game?.late?.includes(seat)));
        if (!mayLend || personOf(person)?.level) return null;
        const free = members.filter(
          (each) =>
            !each.level && (each.id === substitute || (each.sitting && !busy.includes(each.id))),
        );
        const choices: [string, string][] = [
          ...(owner ? [["", owner.name] as [string, string]] : []),
          ...LEVELS.map((level): [string, string] => [level, text.bot({ level: levels[level] })]),
          ...free.map((each): [string, string] => [String(each.id), each.name]),
        ];
        return (
          <Choose
            key={person}
            name={`seat-${seat}`}
            label={text.seat({ name: nameOf(person) })}
            value={bot ?? String(substitute ?? "")}
            choices={choices}
            onChoose={(choice) => standIn(seat, choice)}
          />
        );
      })}
    </>
  );
}
