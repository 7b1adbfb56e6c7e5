import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useDraft } from "../../ui/drafts";
import { Form } from "../../ui/Form";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Seen } from "./types.gen";

const BLANK = ["", "", "", ""];
const alike = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

export function NounsForm() {
  const { view, play } = useTable<Seen>();
  const text = useText("common-ground");
  const [words, setWords] = useDraft("nouns", BLANK);
  const fields = useRef<HTMLDivElement>(null);
  const worn = words.find((word) => view.table.worn.some((old) => !alike.compare(old, word)));
  const submit = () => {
    const empty = words.findIndex((word) => !word.trim());
    if (empty < 0) play({ type: "nouns", words });
    else fields.current?.querySelectorAll("input")[empty]?.focus();
  };
  return (
    <Form class="nouns paper" onSubmit={submit}>
      <div ref={fields}>
        {words.map((word, index) => (
          <label key={index} class="field">
            <span class="unseen">{text.noun({ number: index + 1 })}</span>
            <input
              dir="auto"
              name={`noun-${index}`}
              value={word}
              placeholder={text.nounIdeas[index]}
              autocomplete="off"
              enterkeyhint={index < words.length - 1 ? "next" : "send"}
              onInput={({ currentTarget: { value } }) =>
                setWords(words.map((old, at) => (at === index ? value : old)))
              }
            />
          </label>
        ))}
      </div>
      <p class="soft" aria-live="polite">
        {worn ? text.worn({ word: worn.trim() }) : text.anonymous}
      </p>
      <Button kind="primary" type="submit" name="nouns-send">
        {text.intoBowl({ count: words.filter((word) => !word.trim()).length })}
      </Button>
    </Form>
  );
}
