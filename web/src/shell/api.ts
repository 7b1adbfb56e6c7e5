import { language } from "../ui/language";
import type { Refused } from "../wire.gen";

const UNREACHABLE = {
  en: "The server cannot be reached. Check that you are on its network.",
  de: "Der Server ist nicht erreichbar. Prüf, ob du in seinem Netz bist.",
};

/** Throws the server's explanation, in the device's language, unless all went well. */
export async function request(route: string, body?: BodyInit): Promise<Response> {
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(`api/${route}`, { method, body }).catch(() => null);
  if (response?.ok) return response;
  const refused: Refused | undefined = await response?.json().catch(() => undefined);
  throw new Error((refused?.text ?? UNREACHABLE)[language.value]);
}

export async function ask<T>(route: string, body?: BodyInit): Promise<T> {
  return (await request(route, body)).json();
}
