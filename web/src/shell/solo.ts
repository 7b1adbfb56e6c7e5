import { recall } from "../ui/storage";
import { complain } from "../ui/Toast";
import { ask } from "./api";
import { type Command, Connection, joining } from "./connection";
import { noteVisit } from "./device";
import { go } from "./router";

let isOpening = false;

/** Opens one room, however often its button is tapped meanwhile. */
async function withNewRoom(enter: (code: string, key: string) => unknown): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  const room = await ask<{ code: string; key: string }>("rooms", "").catch(complain);
  if (room) await enter(room.code, room.key);
  isOpening = false;
}

export function hostNewRoom(): Promise<void> {
  return withNewRoom((code, key) => go(`r/${code}#own=${key}`));
}

/** Opens a room for this device alone, gives it one command, and goes there. */
export function playAlone(command: Command): Promise<void> {
  return withNewRoom(async (code) => {
    const connection = new Connection(code);
    const name = recall("name", "").trim();
    const joined = await connection.send(joining(name));
    const done = joined && (await connection.send(command));
    connection.close();
    if (!done) return;
    noteVisit(code, connection.snapshot.value.room?.people.map((each) => each.name) ?? []);
    go(`r/${code}`);
  });
}
