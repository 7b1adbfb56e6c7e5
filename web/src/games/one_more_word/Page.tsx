import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { Dialog } from "../../ui/Dialog";
import { Pick } from "../../ui/Pick";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { CounterRow } from "./pieces";
import { Stories } from "./Stories";
import { useTheme } from "./theme";
import type { Seen } from "./types.gen";

/** The storybook's open page, headed by the theme. */
export function Page({ children }: { children: ComponentChildren }) {
  return (
    <section class="book sheet">
      <h2>
        <Art name="emblem" />
        <bdi>{useTheme()}</bdi>
      </h2>
      {children}
    </section>
  );
}

/** The ten counters. A tap on them opens the stories that the missing ones were taken for. */
export function Counters({ taken }: { taken: number }) {
  const { view } = useTable<Seen>();
  const onTv = useOnTv();
  const text = useText("one-more-word");
  const [open, setOpen] = useState(false);
  const { counters, stories } = view.table;
  const row = <CounterRow taken={taken} />;
  if (onTv || stories.length === 0)
    return (
      <div class="middle" role="img" aria-label={text.counters({ count: counters })}>
        {row}
      </div>
    );
  return (
    <>
      <Pick
        class="middle"
        name="stories"
        label={`${text.counters({ count: counters })}. ${text.soFar}`}
        onClick={() => setOpen(true)}
      >
        {row}
      </Pick>
      {open && (
        <Dialog title={text.soFar} onClose={() => setOpen(false)}>
          <Stories />
        </Dialog>
      )}
    </>
  );
}
