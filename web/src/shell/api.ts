import { language, said } from "../ui/language";
import { textOf } from "../ui/text";
import type { Refused } from "../wire.gen";

/** Throws the server's explanation, in the device's language, unless all went well. */
export async function request(route: string, body?: BodyInit): Promise<Response> {
  const method = body === undefined ? "GET" : "POST";
  const address = new URL(`api/${route}`, document.baseURI);
  address.searchParams.set("lang", language());
  const response = await fetch(address.href, { method, body }).catch(() => null);
  if (response?.ok) return response;
  const refused: Refused | undefined = await response?.json().catch(() => undefined);
  throw new Error(refused?.text ? said(refused.text) : textOf("shell").unreachable);
}

export async function ask<T>(route: string, body?: BodyInit): Promise<T> {
  return (await request(route, body)).json();
}
