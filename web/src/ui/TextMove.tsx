import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { Button } from "./Button";
import { useDraft } from "./drafts";
import { Form } from "./Form";
import { useTable } from "./table";

const PAUSE_IN_TYPING = 350;

interface Props {
  /** Names the field. Its button is `${name}-send`. */
  name: string;
  /** Names the draft, which is kept until its move counts. By default, `name`. */
  draft?: string;
  label: string;
  send: string;
  placeholder?: string;
  toMove(text: string): unknown;
  /** Whether to ask the server about this text while it is typed, and show its refusal. */
  checks?(text: string): boolean;
  /** The move to check while typing, if an unfinished text should not be refused. */
  toCheck?(text: string): unknown;
  /** Shown under the field while nothing is refused, such as a word count. */
  note?(text: string): ComponentChildren;
}

/** A field whose text becomes a move. A refused text stays where it is. */
export function TextMove(props: Props) {
  const { name, draft, label, send, placeholder, toMove, toCheck = toMove, checks, note } = props;
  const { play, check, place } = useTable();
  const [text, setText, spend] = useDraft(draft ?? name, "");
  const [refusal, setRefusal] = useState<{ text: string; why: string | null }>();
  const noteId = useId();
  useEffect(() => {
    if (!text.trim() || !checks?.(text)) return;
    const ask = async () => setRefusal({ text, why: await check(toCheck(text)) });
    const timer = setTimeout(ask, PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [text]);
  if (place === "replay") return null;
  const why = refusal?.text === text ? refusal.why : null;
  const submit = async () => text.trim() && (await play(toMove(text))) && spend();
  return (
    <Form class="text-move paper" onSubmit={submit}>
      <label class="field grow">
        {label}
        <input
          dir="auto"
          name={name}
          value={text}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="send"
          aria-invalid={Boolean(why)}
          aria-describedby={noteId}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button kind="primary" type="submit" name={`${name}-send`} disabled={!text.trim()}>
        {send}
      </Button>
      <p id={noteId} class={why ? "note problem" : "note soft"} aria-live="polite">
        {why ?? note?.(text)}
      </p>
    </Form>
  );
}
