import type { Board } from "./types.gen";

export type Colour = Board["row"][number];
export type Face = NonNullable<Board["die"]>;
export type Tile = Board["revealed"][number];

/** The picture on a tile's back, and on the die. */
export function backOf(face: Face): string {
  return face === "banana" ? face : `back-${face}`;
}
