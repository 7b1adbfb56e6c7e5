import type { Cell } from "../../ui/table";

export const SIZE = 5;

/** How the field lies in its picture, in the picture's units. */
export interface Lie {
  width: number;
  height: number;
  /** A square's sides, at the near edge. */
  across: number;
  down: number;
  /** Where the near edge is. */
  foot: number;
  /** How much farther away each row is than the one before it. */
  slope: number;
}

/** From above, for a finger. */
export const FLAT: Lie = { width: 580, height: 580, across: 100, down: 100, foot: 540, slope: 0 };
/** Into the distance, for a landscape. */
export const TILTED: Lie = {
  width: 780,
  height: 600,
  across: 138,
  down: 122,
  foot: 555,
  slope: 0.045,
};

/** Where a point of the field is drawn. Whole numbers are the middles of squares. */
export function spot(lie: Lie, [row, column]: Cell) {
  const depth = SIZE - 0.5 - row;
  const scale = 1 / (1 + lie.slope * depth);
  const x = lie.width / 2 + (column - (SIZE - 1) / 2) * lie.across * scale;
  return { x, y: lie.foot - depth * lie.down * scale, scale };
}

function pathThrough(lie: Lie, points: Cell[]): string {
  return points
    .map((point) => spot(lie, point))
    .map(({ x, y }, at) => `${at ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`)
    .join("");
}

/** The outline around the squares from one to another, so far out from their middles. */
export function outline(lie: Lie, [top, left]: Cell, [bottom, right]: Cell, out: number): string {
  const corners: Cell[] = [
    [top - out, left - out],
    [top - out, right + out],
    [bottom + out, right + out],
    [bottom + out, left - out],
  ];
  return `${pathThrough(lie, corners)}z`;
}

/** The style that stands an element on a point of the field. */
export function standing(lie: Lie, point: Cell) {
  const { x, y, scale } = spot(lie, point);
  return { left: `${(100 * x) / lie.width}%`, top: `${(100 * y) / lie.height}%`, "--near": scale };
}
