import type { ButtonHTMLAttributes } from "preact";
import { classes } from "./Button";
import { useText } from "./text";

export interface Marks {
  chosen?: boolean;
  /** The coach's choice gets a star, and the move that was played a dashed ring. */
  suggested?: boolean;
  played?: boolean;
}

interface Props extends Marks, ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
  class?: string;
}

/** A piece that can be picked up: a button with no look of its own. */
export function Pick({ label, chosen, suggested, played, class: extra, ...rest }: Props) {
  const text = useText("ui");
  const said = [label, suggested && text.suggested, played && text.played].filter(Boolean);
  return (
    <button
      type="button"
      class={classes(
        "pick",
        chosen && "chosen",
        suggested && "suggested",
        played && "played",
        extra,
      )}
      aria-label={said.join(", ")}
      aria-pressed={chosen}
      {...rest}
    />
  );
}
