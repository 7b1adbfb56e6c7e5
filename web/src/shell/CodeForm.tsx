import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { useText } from "../ui/text";
import { go } from "./router";

export function CodeForm({ to, action }: { to: "r" | "tv"; action: string }) {
  const [typed, setTyped] = useState("");
  // People paste the whole link.
  const code = (/\/(?:r|tv)\/(\w+)/i.exec(typed)?.[1] ?? typed)
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .slice(0, 20);
  return (
    <Form class="inline-form code-form row" onSubmit={() => code && go(`${to}/${code}`)}>
      <label class="field grow">
        {useText("shell").code}
        <input
          name="code"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Button type="submit" name="enter">
        {action}
      </Button>
    </Form>
  );
}
