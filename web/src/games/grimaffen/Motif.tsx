import type { ComponentChildren } from "preact";
import { Art } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { useText } from "../../ui/text";
import type { Tile } from "./pieces";

interface Props {
  tile: Tile;
  /** The line above the picture. */
  label: ComponentChildren;
  class?: string;
}

/** A tile shown large, with its name and what to do. */
export function Motif({ tile, label, class: extra }: Props) {
  const { name, instruction } = useText("grimaffen").tiles[tile];
  return (
    <div class={classes("slot", extra)}>
      <small>{label}</small>
      <Art key={tile} name={tile} class="picture flip" />
      <b>{name}</b>
      <span>{instruction}</span>
    </div>
  );
}
