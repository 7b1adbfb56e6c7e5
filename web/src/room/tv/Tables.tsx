import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Waiting } from "../../shell/Waiting";
import { classes } from "../../ui/Button";
import { Shrink } from "../../ui/Shrink";
import { type GameScreen, type Staging, TableContext } from "../../ui/table";
import { useText } from "../../ui/text";
import { useWatched } from "../../ui/watched";
import type { GameView, Glance, TableView } from "../../wire.gen";
import { Countdown } from "../Countdown";
import { useRoom } from "../context";
import { useWhatComesNext } from "../Ending";
import { Person } from "../Person";
import { newStaging, playersAt, useOnlooker, useScreen } from "../seating";
import { useTableState } from "../Tables";
import { TvPage } from "./Page";
import { useSpotlight } from "./spotlight";
import { TvTable } from "./Table";

/** With more seats, names and scores leave no room for the boards. */
const SEATS_WITH_BOARDS = 24;

/** The one table, the pinned one, the one with news, or else all at a glance. */
export function TvTables({ game: id }: { game: string }) {
  const { room, game, connection } = useRoom();
  const { glances = {} } = useWatched(connection.snapshot);
  const { screen, error } = useScreen(id);
  const spotlight = useSpotlight();
  const stagings = useRef(new Map<number, Staging>()).current;
  for (const { number } of room.tables) stagings.set(number, stagings.get(number) ?? newStaging());
  const stagingOf = ({ number }: TableView) => stagings.get(number) as Staging;
  if (!screen) return <Waiting problem={error} />;
  const table = room.table ?? room.tables.find((each) => each.number === spotlight);
  const shown = room.table ? game : glances[spotlight ?? 0]?.game;
  if (table && shown)
    return (
      <TvTable
        key={table.number}
        screen={screen}
        table={table}
        game={shown}
        staging={stagingOf(table)}
      />
    );
  return (
    <Overview game={id}>
      {room.tables.map((each) => (
        <AtAGlance
          key={each.number}
          screen={screen}
          table={each}
          glance={glances[each.number]}
          staging={stagingOf(each)}
        />
      ))}
    </Overview>
  );
}

function useIsCrowded(): boolean {
  return useRoom().room.tables.flatMap((table) => table.seats).length > SEATS_WITH_BOARDS;
}

function Overview({ game, children }: { game: string; children: ComponentChildren }) {
  const { room, gameName } = useRoom();
  const { tournament, tables } = room;
  const text = useText("standings");
  const round = tournament
    ? ` · ${text.round({ round: tournament.round, rounds: tournament.rounds })}`
    : "";
  const isCrowded = useIsCrowded();
  const rows = Math.round(Math.sqrt(tables.length / (isCrowded ? 0.9 : 1.5)));
  const columns = Math.ceil(tables.length / rows);
  const most = Math.max(...tables.map((table) => table.seats.length));
  const nameColumns = isCrowded || (most === 2 && columns > 2) ? 1 : 2;
  const layout = {
    "--rows": rows,
    "--columns": columns,
    "--name-columns": nameColumns,
    "--name-rows": Math.ceil(most / nameColumns),
  };
  return (
    <TvPage class="overview" game={game} title={gameName(game) + round} line={useWhatComesNext()}>
      <ul
        class={classes("glances", isCrowded && "crowded", nameColumns === 1 && "stacked")}
        style={layout}
      >
        {children}
      </ul>
    </TvPage>
  );
}

interface Props {
  screen: GameScreen;
  table: TableView;
  staging: Staging;
}

function AtAGlance({ glance, ...props }: Props & { glance?: Glance }) {
  const { table } = props;
  const [text, state] = [useText("tables"), useTableState(table)];
  return (
    <li class={classes("glance", table.result && "finished")}>
      <h2>
        <span>
          {text.table({ place: table.place })}
          {table.result && ` · ${state}`}
        </span>
        {glance?.game && <Countdown game={glance.game} />}
      </h2>
      {glance?.game ? (
        <Board {...props} game={glance.game} />
      ) : (
        <Shrink class="veiled" of={playersAt(table).join()}>
          {playersAt(table).map((person, seat) => (
            <Person
              key={person}
              id={person}
              mood={glance?.awaited.includes(seat) ? "thinking" : "done"}
            />
          ))}
        </Shrink>
      )}
    </li>
  );
}

function Board({ screen, table, game, staging }: Props & { game: GameView }) {
  const onlooker = useOnlooker(table, game, staging);
  const frame = { ...onlooker.frame, crowded: useIsCrowded() };
  return (
    <TableContext.Provider value={{ ...onlooker, place: "glance", frame }}>
      <screen.Screen />
    </TableContext.Provider>
  );
}
