import { language } from "../ui/language";
import { recall } from "../ui/storage";
import { complain } from "../ui/Toast";
import { ask } from "./api";
import { Connection, type Order } from "./connection";
import { noteVisit } from "./device";
import { go } from "./router";

const NAMELESS = { en: "Me", de: "Ich" };

export async function openRoom(): Promise<string> {
  return (await ask<{ code: string }>("rooms", "")).code;
}

/** Opens a room for this device alone, gives it one order, and goes there. */
export async function playAlone(order: Order): Promise<void> {
  const code = await openRoom().catch(complain);
  if (!code) return;
  const connection = new Connection(code);
  const name = recall("name", "").trim() || NAMELESS[language.value];
  const joined = await connection.send({ type: "join", name, language: language.value });
  const done = joined && (await connection.send(order));
  connection.close();
  if (!done) return;
  noteVisit(code, [name]);
  go(`r/${code}`);
}
