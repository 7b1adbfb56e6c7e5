import { useEffect } from "preact/hooks";
import { AreYouSure } from "../ui/AreYouSure";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useText } from "../ui/text";
import type { TableView } from "../wire.gen";
import { useRoom } from "./context";
import { Person } from "./Person";
import { absentAt, playersAt, useSitIn } from "./seating";

/** A phone that is playing is not told of other tables, so the list asks. */
const LOOK_AGAIN = 3000;

export function useTableState({ result, game }: TableView): string {
  const { guideOf } = useRoom();
  const text = useText("tables");
  if (!result) return text.playing;
  if (!guideOf(game).info.cooperative) return text.finished;
  return result.winners.length > 0 ? text.total({ score: result.scores[0] ?? 0 }) : text.missed;
}

export function Tables() {
  const { room, you, connection, open } = useRoom();
  const isBusy = Boolean(you.tables?.length);
  useEffect(() => {
    if (!isBusy) return;
    connection.ask({ type: "look" });
    const timer = setInterval(() => connection.ask({ type: "look" }), LOOK_AGAIN);
    return () => clearInterval(timer);
  }, [isBusy]);
  return (
    <Dialog title={useText("tables").title} onClose={() => open(null)}>
      <ul class="stack">
        {room.tables.map((table) => (
          <ListedTable key={table.number} table={table} />
        ))}
      </ul>
    </Dialog>
  );
}

function ListedTable({ table }: { table: TableView }) {
  const { room, you, isHost, personOf, nameOf, send, open } = useRoom();
  const text = useText("tables");
  const { number: game, place, result } = table;
  const players = playersAt(table);
  const mayWatch = !you.tables?.length || you.tables.includes(game);
  const { level, sitIn } = useSitIn();
  const isPinned = room.pinned === game;
  return (
    <li class="stack listed-table">
      <h3>
        {text.table({ place })} <span class="soft">{useTableState(table)}</span>
      </h3>
      <p class="row">
        {players.map((person, seat) => (
          <Person
            key={person}
            id={person}
            mood={result?.winners.includes(seat) ? "delighted" : undefined}
          />
        ))}
      </p>
      <div class="row">
        {mayWatch && game !== room.table?.number && (
          <Button
            name={`watch-${place}`}
            onClick={async () => (await send({ type: "look", game })) && open(null)}
          >
            {text.watch}
          </Button>
        )}
        {isHost && room.screen_on && (
          <Button
            name={`pin-${place}`}
            aria-pressed={isPinned}
            onClick={() => send({ type: "pin", game: isPinned ? null : game })}
          >
            {text.pin}
          </Button>
        )}
        {isHost && !result && (
          <>
            {absentAt(table, personOf).map((seat) => (
              <Button key={seat} name={`sit-in-${place}`} onClick={() => sitIn(table, seat)}>
                {text.sitIn({ level, name: nameOf(players[seat] ?? null) })}
              </Button>
            ))}
            <AreYouSure
              name={`end-${place}`}
              question={text.sureEnd}
              onSure={() => send({ type: "end_game", game })}
            >
              {text.end}
            </AreYouSure>
          </>
        )}
      </div>
    </li>
  );
}
