import type { ComponentChildren } from "preact";

/** The key code of a key that an input method has taken. Safari reports only this. */
const COMPOSING = 229;

interface Props {
  onSubmit(): void;
  class?: string;
  children: ComponentChildren;
}

/** A form that an Enter does not submit if it only confirms an IME's composition. */
export function Form({ onSubmit, class: name = "stack", children }: Props) {
  return (
    <form
      class={name}
      onKeyDown={(event) => {
        const composing = event.isComposing || event.keyCode === COMPOSING;
        if (composing && event.key === "Enter") event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
