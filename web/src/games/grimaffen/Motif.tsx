import type { ComponentChildren } from "preact";
import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { type Tile, usePieces } from "./pieces";

interface Props {
  tile: Tile;
  /** The line above the picture. */
  label: ComponentChildren;
  class?: string;
}

/** A tile shown large, with its name and what to do. */
export function Motif({ tile, label, class: extra }: Props) {
  const { name, instruction } = usePieces().tiles[tile];
  return (
    <div class={classes("slot", extra)}>
      <small>{label}</small>
      <Art key={tile} name={tile} class="picture flip" />
      <b>{name}</b>
      <span>{instruction}</span>
    </div>
  );
}
