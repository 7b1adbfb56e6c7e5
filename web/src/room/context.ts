import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "../shell/connection";
import type { GameGuide, GameView, PersonView, RoomView, You } from "../wire.gen";

export type Panel =
  | "menu"
  | "sound"
  | "chat"
  | "packs"
  | "history"
  | "invite"
  | "tables"
  | "controls"
  | { rules: string };

export interface InRoom {
  connection: Connection;
  send: Connection["send"];
  room: RoomView;
  you: You;
  game?: GameView;
  guides: GameGuide[];
  isHost: boolean;
  isOwner: boolean;
  isScreen: boolean;
  /** Whether a game is running at any table. */
  isPlaying: boolean;
  /** Those who have not left. */
  members: PersonView[];
  /** A past game may since have been removed, and so have no guide. Its name always works. */
  guideOf(game: string): GameGuide;
  gameName(game: string): string;
  personOf(person: number | null): PersonView | undefined;
  nameOf(person: number | null): string;
  open(panel: Panel | null): void;
}

export const RoomContext = createContext<InRoom | null>(null);

export function useRoom(): InRoom {
  return useContext(RoomContext) as InRoom;
}
