import { classes } from "./Button";
import { Token, useSeatColours } from "./Token";
import { useText } from "./text";

interface CardProps {
  /** Null turns it face down. A change flips it. */
  value: number | null;
  seat: number;
  class?: string;
}

/** A number card. Its width is the CSS variable `--card`. */
export function Card({ value, seat, class: extra }: CardProps) {
  const text = useText("ui");
  return (
    <span
      class={classes("card", value === null && "face-down", extra)}
      style={{ "--seat": useSeatColours()[seat] }}
      role="img"
      aria-label={value === null ? text.faceDown : String(value)}
    >
      <span class="card-back">
        <Token seat={seat} />
      </span>
      <span class="card-face">
        <Token seat={seat} />
        {value}
      </span>
    </span>
  );
}
