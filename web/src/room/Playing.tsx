import { useRef, useState } from "preact/hooks";
import { Waiting } from "../shell/Waiting";
import { IconButton } from "../ui/Icon";
import { said } from "../ui/language";
import { type Frame, type GameScreen, type SeatView, type Table, TableContext } from "../ui/table";
import { useText, withColon } from "../ui/text";
import type { GameView, Hint, TableView } from "../wire.gen";
import { Countdown } from "./Countdown";
import { Cover, HolderButton } from "./Cover";
import { useRoom } from "./context";
import { Ending } from "./Ending";
import { Guessing } from "./Guesses";
import { FirstTime } from "./HowTo";
import { useHolder } from "./holder";
import { Notices } from "./Notices";
import { OtherOwnTables } from "./OwnTables";
import { usePointers } from "./pointers";
import { useVictory } from "./Standings";
import { useOnlooker, useScreen } from "./seating";
import { RoomButtons } from "./TopLine";
import { UndoButton } from "./UndoButton";

interface Props {
  table: TableView;
  game: GameView;
}

export function Playing(props: Props) {
  const { screen, error } = useScreen(props.table.game);
  return screen ? <AtTable screen={screen} {...props} /> : <Waiting problem={error} />;
}

/** Joins a game's screen on a phone to the room. */
function AtTable({ screen, table, game }: Props & { screen: GameScreen }) {
  const { room, you, connection, isHost, guideOf, send, open } = useRoom();
  const [text, coverText, tablesText] = [useText("playing"), useText("cover"), useText("tables")];
  const guide = guideOf(table.game);
  const onlooker = useOnlooker(table, game);
  const holder = useHolder(game, screen, guide.has_secrets);
  const { view, next } = holder;
  const { names, moment } = onlooker;
  const seat = view.seat ?? -1;
  const myTurn = view.to_act.includes(seat);
  const pointing = usePointers(table, view.seat);
  const moving = useRef(false);
  const [asked, setAsked] = useState<{ at: string; hint?: Hint }>();
  const hint = myTurn && asked?.at === `${seat} ${moment}` ? asked.hint : undefined;
  const missed = onlooker.frame.away.filter((each) => view.to_act.includes(each));
  const hasSeat = you.seats.length > 0;
  const victory = useVictory() || undefined;

  const given: Table = {
    ...onlooker,
    ...pointing,
    view,
    myTurn,
    ownViews: game.views.filter((each) => each.seat !== null) as SeatView[],
    place: "phone",
    async play(move, as = seat) {
      if (moving.current) return false; // the second half of a double tap
      moving.current = true;
      const counted = await send({ type: "move", seat: as, moment, move });
      moving.current = false;
      return Boolean(counted);
    },
    async check(move) {
      const answer = await connection.ask({ type: "check", seat, move });
      return answer.type === "refused" ? said(answer.text) : null;
    },
    suggested: hint?.best.move ?? null,
    marks: hint?.marks,
    redeals: hasSeat ? (game.redeals ?? []) : [],
    redeal: (name) => send({ type: "redeal", name }),
  };
  const askHint = async () =>
    setAsked({ at: `${seat} ${moment}`, hint: (await send({ type: "hint", seat }))?.data as Hint });
  const frame: Frame = {
    ...onlooker.frame,
    prompt: next ? coverText.pass({ name: names[next.seat ?? 0] ?? "" }) : victory,
    leading: (
      <IconButton icon="rules" label={text.rules} onClick={() => open({ rules: table.game })} />
    ),
    trailing: <RoomButtons />,
    tools: (
      <>
        <Countdown game={game} />
        <HolderButton holder={holder} />
        <UndoButton game={game} />
        {table.hints && myTurn && <IconButton icon="hint" label={text.hint} onClick={askHint} />}
        {room.tables.length > 1 && (isHost || !you.tables?.length) && (
          <IconButton icon="tables" label={tablesText.title} onClick={() => open("tables")} />
        )}
      </>
    ),
    notices: !view.result && (
      <>
        <Notices table={table} game={game} names={names} missed={missed} />
        <OtherOwnTables idle={!myTurn} />
        {hint && (
          <p class="tip" role="status">
            {!said(hint.reason).startsWith(said(hint.best.name)) && (
              <b>{withColon(said(hint.best.name))} </b>
            )}
            {said(hint.reason)}
          </p>
        )}
      </>
    ),
    crowd: <Guessing question={game.question} crowd={game.crowd} />,
    cover: next && (
      <Cover key={next.seat} seat={next.seat ?? 0} onTake={() => holder.take(next.seat)} />
    ),
    ending: (
      <>
        <OtherOwnTables idle />
        <Ending table={table} />
      </>
    ),
  };
  const canPractise = !table.practice && table.among === 1 && !room.tournament;
  return (
    <TableContext.Provider value={{ ...given, frame }}>
      <screen.Screen key={view.seat} />
      {!view.result && (hasSeat || table.among === 1) && (
        <FirstTime guide={guide} canPractise={canPractise && hasSeat} />
      )}
    </TableContext.Provider>
  );
}
