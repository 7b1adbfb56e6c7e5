import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** Whenever this changes, the end comes into view. */
  follows?: unknown;
  children: ComponentChildren;
}

/** Takes the room that is left on the page. Long text scrolls here, so the buttons stay put. */
export function Scroll({ label, follows, children }: Props) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (follows !== undefined) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [follows]);
  return (
    <div class="room-left">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={box} aria-label={label} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}
