import { useRef } from "preact/hooks";
import { useOwnLanguage } from "../shell/glossary";
import { loadScreen } from "../shell/guides";
import { useLoaded } from "../ui/loaded";
import type { Frame, GameScreen, SeatView, Staging, Table } from "../ui/table";
import { useText } from "../ui/text";
import type { GameView, TableView } from "../wire.gen";
import { type InRoom, useRoom } from "./context";

/** The person whose name each seat bears. */
export function playersAt(table: TableView): number[] {
  return table.seats.map((each) => each.stand_in ?? each.person);
}

/** The seats whose players are offline, with no bot to play for them. */
export function absentAt(table: TableView, personOf: InRoom["personOf"]): number[] {
  return playersAt(table).flatMap((person, seat) =>
    table.seats[seat]?.bot || personOf(person)?.present ? [] : [seat],
  );
}

/**
 * Lets a bot play a seat, as well as the bots that fill empty ones. Its button must name the
 * `level`, which may be left from an earlier game and is shown nowhere else.
 */
export function useSitIn(): { level: string; sitIn(table: TableView, seat: number): void } {
  const { room, send } = useRoom();
  const level = room.bot_level;
  return {
    level: useText("levels")[level],
    sitIn: ({ number: game }, seat) => send({ type: "stand_in", game, seat, level }),
  };
}

export function useScreen(game: string): { screen?: GameScreen; error?: Error } {
  const { value: screen, error } = useLoaded(game, () => loadScreen(game));
  return { screen, error };
}

export function newStaging(): Staging {
  return { reveals: new Map() };
}

/** What a game's screen is given for someone who only looks on. A player's adds to it. */
export function useOnlooker(
  table: TableView,
  game: GameView,
  staging?: Staging,
): Omit<Table, "place"> & { frame: Frame } {
  const { room, guideOf, personOf } = useRoom();
  const { botFor } = useText("notices");
  const ownStaging = useRef(newStaging()).current;
  const people = playersAt(table).map(personOf);
  const seats = [...people.keys()];
  const bots = seats.filter((seat) => table.seats[seat]?.bot || people[seat]?.program);
  const guide = guideOf(table.game);
  const inOwnLanguage = useOwnLanguage(table.pack ? undefined : game.views[0]);
  return {
    view: game.views[0] as SeatView,
    myTurn: false,
    ownViews: [],
    names: people.map((each, seat) =>
      table.seats[seat]?.bot && each && !each.level
        ? botFor({ name: each.name })
        : (each?.name ?? ""),
    ),
    figures: people.map((each) => each?.figure ?? ""),
    bots,
    practice: table.practice,
    inOwnLanguage,
    best: table.best,
    moment: game.moment,
    play: async () => false,
    check: async () => null,
    suggested: null,
    played: null,
    point: () => null,
    pointers: [],
    redeals: [],
    redeal: () => null,
    frame: {
      id: `${room.code}/${table.number}`,
      title: guide.name,
      cooperative: guide.info.cooperative,
      away: absentAt(table, personOf),
      places: table.places,
      points: room.tournament ? [] : table.points, // a tournament shows points of its own
      staging: staging ?? ownStaging,
    },
  };
}
