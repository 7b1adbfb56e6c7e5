import { TvSoundButton } from "../../sound/Controls";
import { Emblem } from "../../ui/Shelf";
import { type Frame, type GameScreen, type Staging, TableContext } from "../../ui/table";
import { useText } from "../../ui/text";
import type { GameView, TableView } from "../../wire.gen";
import { Countdown } from "../Countdown";
import { useRoom } from "../context";
import { useWhatComesNext } from "../Ending";
import { Crowd } from "../Guesses";
import { AfterGrace } from "../Notice";
import { usePointers } from "../pointers";
import { useOnlooker } from "../seating";
import { Corner, Foot } from "./Page";

interface Props {
  screen: GameScreen;
  table: TableView;
  game: GameView;
  staging: Staging;
}

/** One table, on the whole screen. */
export function TvTable({ screen, table, game, staging }: Props) {
  const { room } = useRoom();
  const [notices, tables, next] = [useText("notices"), useText("tables"), useWhatComesNext()];
  const onlooker = useOnlooker(table, game, staging);
  const { view, names } = onlooker;
  const pointing = usePointers(table, null);
  const absent = onlooker.frame.away.find((seat) => view.to_act.includes(seat));
  const frame: Frame = {
    ...onlooker.frame,
    leading: (
      <>
        <Emblem game={table.game} />
        {table.among > 1 && <b>{tables.table({ place: table.place })}</b>}
      </>
    ),
    corner: (
      <>
        <Countdown game={game} />
        <Corner />
      </>
    ),
    trailing: <TvSoundButton />,
    notices: (
      <Foot of={[game.question?.guessed, game.crowd, absent, room.paused]}>
        <Crowd question={game.question} crowd={game.crowd} />
        {room.paused && game.seconds != null && <p class="paper">{notices.paused}</p>}
        {absent !== undefined && (
          <AfterGrace key={absent}>
            <p class="paper">{notices.away({ name: names[absent] ?? "" })}</p>
          </AfterGrace>
        )}
      </Foot>
    ),
    ending: <p class="news">{next}</p>,
    endingKey: next,
  };
  return (
    <TableContext.Provider value={{ ...onlooker, ...pointing, place: "tv", frame }}>
      <screen.Screen />
    </TableContext.Provider>
  );
}
