import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { recall, remember } from "../ui/storage";
import { complain } from "../ui/Toast";
import { useText } from "../ui/text";
import { useReadAloud } from "../ui/voice";
import type { Door as DoorView } from "../wire.gen";
import { type Connection, joining } from "./connection";
import { Invite } from "./Invite";
import { LanguageSwitch } from "./LanguageSwitch";
import { ReadAloud } from "./ReadAloud";
import { Returning } from "./Returning";
import { go } from "./router";

// The server sends a plain form with the page. What was typed into it carries over.
const earlyForm = document.getElementById("early");
let early = earlyForm && {
  name: earlyForm.querySelector("input")?.value,
  sent: Boolean(earlyForm.dataset.sent),
};

interface Props {
  code: string;
  connection: Connection;
  /** Missing until the server has answered. */
  door?: DoorView;
  /** Whether the host has said no. */
  refused: boolean;
  onTyping(): void;
}

export function Door({ code, connection, door, refused, onTyping }: Props) {
  const text = useText("shell");
  const [name, setName] = useState(early?.name || recall("name", ""));
  const [isJoining, setJoining] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const [returning, setReturning] = useState<boolean>();
  const absent = door?.absent ?? [];
  // Whoever has an owner's key to a room with people in it is most likely one of them.
  // Whoever cannot read would not find the question behind a link.
  const asksWho = returning ?? Boolean((door?.owner || door?.without_reading) && absent.length > 0);
  const join = async () => {
    if (isJoining) return;
    const isKnown = absent.some((each) => each.toLowerCase() === name.trim().toLowerCase());
    if (isKnown && returning === undefined) return setReturning(true);
    setJoining(true);
    await connection.send(joining(name));
    setJoining(false);
  };
  useLayoutEffect(() => {
    field.current?.focus();
    if (early?.sent) join();
    early = null;
  }, []);
  const type = (typed: string) => {
    setName(typed);
    remember("name", typed);
    onTyping();
  };
  useReadAloud(!asksWho && text.toJoin);
  const isLarge = matchMedia("(min-width: 48rem)").matches;
  const becomeTv = async () => {
    if (door?.owner) await connection.send({ type: "own", key: null });
    go(`tv/${code}`);
  };
  if (asksWho && door) {
    const names = absent.length > 0 ? absent : [name.trim()];
    const claim = (name: string) => connection.send({ type: "claim", name });
    return (
      <Returning door={door} names={names} onClaim={claim} onNew={() => setReturning(false)} />
    );
  }
  const comeBack = () =>
    absent.length > 0 || name.trim() ? setReturning(true) : complain(text.typeName);
  return (
    <main class="door">
      <Form class="paper stack" onSubmit={join}>
        <div class="row unbroken">
          <h1 class="grow">{text.doorTitle}</h1>
          {door?.without_reading && <ReadAloud wordless />}
        </div>
        <label class="field">
          {text.name}
          <input
            dir="auto"
            ref={field}
            name="name"
            value={name}
            autocomplete="nickname"
            enterkeyhint="go"
            placeholder={text.nameless}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <Button kind="primary" type="submit" name="join" disabled={isJoining}>
          {text.join}
        </Button>
        {door?.locked && <p class="problem">{text.locked}</p>}
        {refused && <p class="problem">{text.notLetIn}</p>}
        {door?.owner && <p class="soft">{text.firstIsHost}</p>}
        <div class="row centred">
          {isLarge && (
            <Button kind="quiet" name="become-tv" onClick={becomeTv}>
              {text.useAsTv}
            </Button>
          )}
          {door && !door.empty && (absent.length > 0 || door.guarded) && (
            <Button kind="quiet" name="returning" onClick={comeBack}>
              {text.before}
            </Button>
          )}
          <LanguageSwitch quiet />
        </div>
      </Form>
      {isLarge && <Invite code={code} />}
    </main>
  );
}
