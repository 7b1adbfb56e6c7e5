import { recall, remember } from "../ui/storage";
import { complain } from "../ui/Toast";
import type { Plan } from "../wire.gen";
import { ask } from "./api";
import { type Command, Connection, joining, type Snapshot } from "./connection";
import { noteVisit, visits } from "./device";
import { go } from "./router";
import { heldConnection } from "./visit";

let isOpening = false;

export function picking(game: string): Omit<Plan, "id"> {
  return { type: "plan", game, everyone: true, level: recall("level", "medium") };
}

export function hostNewRoom(): Promise<void> {
  return once(async () => {
    const { code, key } = await newRoom();
    go(`r/${code}#own=${key}`);
  });
}

/** Gives one command to a room that this device has to itself, and goes there. */
export function playAlone(command: Command): Promise<void> {
  return once(async () => {
    const connection = (await clearedOwnRoom()) ?? new Connection((await newRoom()).code);
    const name = recall("name", "").trim();
    const isIn = connection.snapshot.value.room ?? (await connection.send(joining(name)));
    const done = isIn && (await connection.send(command));
    connection.close();
    if (!done) return;
    const { code, snapshot } = connection;
    remember("own room", code);
    noteVisit(code, snapshot.value.room?.people.map((each) => each.name) ?? []);
    go(`r/${code}`);
  });
}

/** However often its button is tapped meanwhile. */
async function once(open: () => Promise<void>): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  await open().catch(complain);
  isOpening = false;
}

function newRoom(): Promise<{ code: string; key: string }> {
  return ask("rooms", "");
}

/** The room that it has come from or last played alone in, so that its games stay together. */
async function clearedOwnRoom(): Promise<Connection | undefined> {
  for (const code of new Set([heldConnection()?.code, recall("own room", "")])) {
    if (!code || !visits().some((visit) => visit.code === code)) continue;
    const connection = new Connection(code);
    const { room, you } = await new Promise<Snapshot>((done) => connection.snapshot.watch(done));
    const isAlone = room?.people.every((each) => each.level || each.id === you?.people[0]);
    if (room && isAlone && room.tables.every((each) => each.result || each.practice)) {
      const [table] = room.tables;
      if (table) await connection.send({ type: "end_game", game: table.number, all: true });
      if (room.closed) await connection.send({ type: "close_evening", closed: false });
      return connection;
    }
    connection.close();
  }
}
