import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Pick } from "../../ui/Pick";
import { useTable } from "../../ui/table";
import { Stories } from "./Stories";
import { useText } from "./text";
import type { Seen } from "./types.gen";

/** The storybook's open page, headed by the theme. */
export function Page({ children }: { children: ComponentChildren }) {
  const { table, options } = useTable<Seen>().view;
  return (
    <section class="book sheet">
      <h2 lang={options.language}>
        <Art name="emblem" />
        <bdi>{table.theme}</bdi>
      </h2>
      {children}
    </section>
  );
}

/** The ten counters. A tap on them opens the stories that the missing ones were taken for. */
export function Counters() {
  const { view, place } = useTable<Seen>();
  const text = useText();
  const [open, setOpen] = useState(false);
  const { counters, stories } = view.table;
  const row = (
    <span class="counters">
      {Array.from({ length: counters + stories.length }, (_, index) =>
        index < stories.length ? (
          <b
            key={index}
            class={classes("taken", index === stories.length - 1 && "pop")}
            data-number={index + 1}
          />
        ) : (
          <Art key={index} name="counter" />
        ),
      )}
    </span>
  );
  if (place === "tv" || stories.length === 0)
    return (
      <div class="middle" role="img" aria-label={text.counters(counters)}>
        {row}
      </div>
    );
  return (
    <>
      <Pick
        class="middle"
        name="stories"
        label={`${text.counters(counters)}. ${text.soFar}`}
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
