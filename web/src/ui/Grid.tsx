import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { classes } from "./Button";
import { type Marks, Pick } from "./Pick";
import { type Cell, TableContext } from "./table";

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export interface Square extends Marks {
  /** What is on it, for a screen reader. Its name, such as b3, is said first. */
  label: string;
  enabled?: boolean;
  class?: string;
  content?: ComponentChildren;
}

interface Props {
  /** Its columns, and unless `rows` says otherwise, its rows. */
  size: number;
  rows?: number;
  label: string;
  /** Each square's button is named `${name}-${row}-${column}`. */
  name?: string;
  class?: string;
  square(cell: Cell): Square;
  onPick?(cell: Cell): void;
}

export const cellName = ([row, column]: Cell) => `${String.fromCharCode(97 + column)}${row + 1}`;
export const sameCell = (one?: Cell | null, other?: Cell | null) =>
  Boolean(one && other && one[0] === other[0] && one[1] === other[1]);

/** A board of squares. It is one tab stop, and the arrow keys move over all of its squares. */
export function Grid(props: Props) {
  const { size, rows = size, label, name = "cell", class: extra, square, onPick } = props;
  const isGlance = useContext(TableContext)?.place === "glance";
  const [focused, setFocused] = useState(0);
  const onKeyDown = (event: KeyboardEvent, [row, column]: Cell) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = `[name="${name}-${row + arrow[0]}-${column + arrow[1]}"]`;
    (event.currentTarget as Element).parentElement?.querySelector<HTMLElement>(next)?.focus();
  };
  return (
    <fieldset
      class={classes("grid", extra)}
      style={{ "--size": size, "--rows": rows }}
      aria-label={label}
    >
      {Array.from({ length: size * rows }, (_, index) => {
        const cell: Cell = [Math.floor(index / size), index % size];
        const { label: holds, enabled, content, ...marks } = square(cell);
        return (
          <Pick
            key={index}
            name={`${name}-${cell[0]}-${cell[1]}`}
            label={`${cellName(cell)}, ${holds}`}
            tabIndex={index === focused && !isGlance ? 0 : -1}
            aria-disabled={!enabled}
            onFocus={() => setFocused(index)}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onClick={() => enabled && onPick?.(cell)}
            {...marks}
          >
            {content}
          </Pick>
        );
      })}
    </fieldset>
  );
}
