import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Mark, View } from "../wire.gen";

export type Cell = [number, number];

export interface SeatView<T = unknown, M = unknown, O = unknown> extends View {
  table: T;
  legal_moves: M[];
  options: O;
}

type MoveOf<S extends SeatView> = S["legal_moves"][number];

export interface Pointer {
  name: string;
  /** Null for someone who only watches. */
  seat: number | null;
  cell: Cell;
}

/** All that a game's screen is given. */
export interface Table<S extends SeatView = SeatView> {
  /** The view of the seat that holds the device, or a spectator's. */
  view: S;
  /** Whether the game waits for that seat. */
  myTurn: boolean;
  /** The views of all of the device's seats. Draw from these only what is no secret. */
  ownViews: S[];
  names: string[];
  /** Each seat's character. */
  figures: string[];
  bots: number[];
  /** A "glance" is one of several tables on a TV: the board as on a TV, drawn small. */
  place: "phone" | "tv" | "glance" | "replay";
  practice: boolean;
  /** A word of the game's built-in pack, as this device shows it. Any other stays as it is. */
  inOwnLanguage(word: string): string;
  /** The group's best total before this game. */
  best: number | null;
  /** Changes whenever a move that was being chosen is outdated. */
  moment: string;
  /** Says whether the move counted. If not, the player has been told why. */
  play(move: MoveOf<S>, seat?: number): Promise<boolean>;
  /** Why the move would be refused, or null. Nothing is played. */
  check(move: MoveOf<S>): Promise<string | null>;
  /** The hint, or the coach's better move: mark it on the board. */
  suggested: MoveOf<S> | null;
  /** In a review, the move that was made. */
  played: MoveOf<S> | null;
  /** What the coach's reason points at. Each game's `coach.py` lists its kinds. */
  marks?: Mark[];
  point(cell: Cell): void;
  pointers: Pointer[];
  /** The names of the ready-made openings on offer. */
  redeals: string[];
  redeal(name: string): void;
}

/** What the room puts around a screen. Only the parts in this folder use it. */
export interface Frame {
  /** Names this game on this device, for its drafts. */
  id: string;
  title: string;
  cooperative: boolean;
  /** Overrules the screen's own top line. */
  prompt?: string;
  leading?: ComponentChildren;
  trailing?: ComponentChildren;
  tools?: ComponentChildren;
  notices?: ComponentChildren;
  /** Stands in for the screen's actions while a shared device waits to be passed. */
  cover?: ComponentChildren;
  ending?: ComponentChildren;
  corner?: ComponentChildren;
  away: number[];
  /** The watchers' question, or how they guessed. */
  crowd?: ComponentChildren;
  /** On a TV, the ending is fitted anew when this changes. */
  endingKey?: unknown;
  /** At a glance: whether there are too many people to leave room for the boards. */
  crowded?: boolean;
  /** Once a competitive game is over: each seat's place, and its points for the night. */
  places?: number[];
  points?: number[];
  staging: Staging;
}

/** What has been shown so far. The room keeps it, since a screen may be mounted anew. */
export interface Staging {
  reveals: Map<string, { count: number; step: number }>;
  /** The seats that were awaited when the moment began. */
  asked?: { moment: string; seats: number[] };
}

/** What a game's `index.tsx` exports by default. */
export interface GameScreen<S extends SeatView = SeatView> {
  Screen: ComponentType;
  /** Acts out a step of the how-to, from 0 to 2, in a box of 100cqw by 62.5cqw. It has no table. */
  Demo?: ComponentType<{ step: number }>;
  /** On a shared device: whether this seat's view needs a cover now. By default, `has_secrets`. */
  needsCover?(view: S): boolean;
  /** The cover comes down again whenever this changes. By default, the moment. */
  coverKey?(view: S): string;
}

export const TableContext = createContext<(Table & { frame: Frame }) | null>(null);

export function useTable<S extends SeatView = SeatView>(): Table<S> {
  return useContext(TableContext) as unknown as Table<S>;
}

/** Whether the board is drawn for a sofa, whole or in miniature. */
export function useOnTv(): boolean {
  return ["tv", "glance"].includes(useTable().place);
}

/** The class that a screen's styles are nested under. An installed game's id could be any class. */
export function styleOf(view: View): string {
  return "layouts" in view ? "laid-out" : view.game;
}

export function useMark(kind: string): Mark | undefined {
  return useTable().marks?.find((mark) => mark.kind === kind);
}

export function useFrame(): Frame {
  return (useContext(TableContext) as { frame: Frame }).frame;
}
