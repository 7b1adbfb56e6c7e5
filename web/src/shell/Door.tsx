import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { language } from "../ui/language";
import { recall, remember } from "../ui/storage";
import type { Door as DoorView } from "../wire.gen";
import type { Connection } from "./connection";
import { Invite } from "./Invite";
import { LanguageSwitch } from "./LanguageSwitch";
import { Link } from "./router";
import { useShellText } from "./text";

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
  onTyping(): void;
}

export function Door({ code, connection, door, onTyping }: Props) {
  const text = useShellText();
  const [name, setName] = useState(early?.name || recall("name", ""));
  const [joining, setJoining] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const join = async () => {
    if (joining) return;
    setJoining(true);
    await connection.send({ type: "join", name, language: language.value });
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
  const isLarge = matchMedia("(min-width: 48rem)").matches;
  return (
    <main class="door">
      <Form class="paper stack" onSubmit={join}>
        <h1>{text.doorTitle}</h1>
        <label class="field">
          {text.name}
          <input
            ref={field}
            name="name"
            value={name}
            autocomplete="nickname"
            enterkeyhint="go"
            required
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <Button kind="primary" type="submit" name="join" disabled={joining}>
          {text.join}
        </Button>
        {door?.locked && <p class="problem">{text.locked}</p>}
        {door?.empty && <p class="soft">{text.firstIsHost}</p>}
        <div class="row centred">
          {isLarge && (
            <Link to={`tv/${code}`} class="button quiet">
              {text.useAsTv}
            </Link>
          )}
          <LanguageSwitch quiet />
        </div>
      </Form>
      {isLarge && <Invite code={code} />}
    </main>
  );
}
