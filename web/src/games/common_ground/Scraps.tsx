import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Pick } from "../../ui/Pick";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { useMarked } from "./Discreet";
import type { Seen } from "./types.gen";

/** A player's word. A long one shrinks to fit. */
export function Word({ children }: { children: string }) {
  return (
    <bdi class="word" style={{ "--length": children.length }}>
      {children}
    </bdi>
  );
}

/** The bowl, tipped out to be looked through before play. */
export function Spread() {
  const { bowl, variants } = useTable<Seen>().view.table;
  const text = useText("common-ground");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a full bowl scrolls, by keyboard too
    <section class="spread" tabIndex={0} aria-label={text.inBowl({ count: bowl.length })}>
      {bowl.map((word) => (
        <Scrap key={word} word={word} />
      ))}
      {variants.length > 0 && (
        <p class="variants">
          {text.countOnce({ words: variants.map((forms) => forms.join(" = ")) })}
        </p>
      )}
    </section>
  );
}

export function Prompts({ words }: { words: string[] }) {
  const [first, second] = words;
  return (
    <div class="prompts">
      {first ? <Scrap key={first} word={first} /> : <span />}
      <b>+</b>
      {second ? <Scrap key={second} word={second} /> : <span />}
    </div>
  );
}

/** A noun, which can be set aside wherever the rules allow it. */
function Scrap({ word }: { word: string }) {
  const { view, inOwnLanguage } = useTable<Seen>();
  const text = useText("common-ground");
  const shown = inOwnLanguage(word);
  const [asking, setAsking] = useState(false);
  const move = view.legal_moves.find((each) => each.type === "set_aside" && each.word === word);
  const marked = useMarked().includes(word);
  if (!move || marked)
    return (
      <span class={marked ? "scrap marked" : "scrap"}>
        <Word>{shown}</Word>
      </span>
    );
  return (
    <>
      <Pick
        class="scrap"
        name="scrap"
        value={word}
        label={text.setAside({ word: shown })}
        onClick={() => setAsking(true)}
      >
        <Word>{shown}</Word>
        <Icon name="close" />
      </Pick>
      {asking && (
        <Dialog title={text.setAside({ word: shown })} onClose={() => setAsking(false)}>
          <p>{text.noReason}</p>
          {view.table.phase === "links" && <p>{text.afresh}</p>}
          <Confirm move={move} name="set-aside">
            {text.setItAside}
          </Confirm>
        </Dialog>
      )}
    </>
  );
}
