import type { Text } from "../../ui/text";
/** What can be said about a stroke to someone who cannot see it. */

import { distance, lengthOf, type Point, type Stroke, simplified } from "./strokes";

export interface Shape {
  kind: "dot" | "line" | "curve" | "zigzag" | "loop" | "outline";
  corners: number;
  size: "small" | "middling" | "large";
  build: "wide" | "tall" | "even";
  /** Which ninth of the canvas, in reading order. */
  start: number;
  end: number;
  middle: number;
}

const SHARP_TURN = Math.PI / 3;

function ninthOf([x, y]: Point, side: number): number {
  const third = (along: number) => Math.min(2, Math.floor((3 * along) / side));
  return 3 * third(y) + third(x);
}

function cornersOf(bends: Stroke): number {
  const headings = bends.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = bends[index] as Point;
    return Math.atan2(y - fromY, x - fromX);
  });
  const turns = headings.slice(1).map((heading, index) => heading - (headings[index] as number));
  return turns.filter((turn) => Math.cos(turn) < Math.cos(SHARP_TURN)).length;
}

export function shapeOf(stroke: Stroke, side: number): Shape {
  const [first, last] = [stroke[0] as Point, stroke.at(-1) as Point];
  const [xs, ys] = [stroke.map(([x]) => x), stroke.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const span = Math.max(width, height);
  const closed = distance(first, last) < span / 5;
  const bends = simplified(stroke, span / 40);
  // A closed stroke may have a corner where it began, too.
  const corners = cornersOf(closed ? [...bends.slice(0, -1), ...bends.slice(0, 2)] : bends);
  const straight = lengthOf(stroke) < 1.05 * distance(first, last);
  const open = straight ? "line" : corners ? "zigzag" : "curve";
  return {
    kind: span < side / 25 ? "dot" : closed ? (corners ? "outline" : "loop") : open,
    corners,
    size: span < side / 4 ? "small" : span < side / 2 ? "middling" : "large",
    build: width > 1.5 * height ? "wide" : height > 1.5 * width ? "tall" : "even",
    start: ninthOf(first, side),
    end: ninthOf(last, side),
    middle: ninthOf([left + width / 2, top + height / 2], side),
  };
}

/** A stroke in words, for those who cannot see it. */
export function inWords(number: number, shape: Shape, { stroke }: Text<"three-marks">): string {
  const { kind, corners, build } = shape;
  const place = stroke.places[shape.middle] ?? "";
  if (kind === "dot") return stroke.dot({ number, place });
  const [named, size] = [stroke.kinds[kind], stroke.sizes[shape.size]];
  const what = typeof named === "string" ? named : named({ count: corners });
  const looks = build === "even" ? size : stroke[build]({ size });
  if (kind === "loop" || kind === "outline") return stroke.closed({ number, what, looks, place });
  const [start, end] = [stroke.ends[shape.start] ?? "", stroke.ends[shape.end] ?? ""];
  return stroke.open({ number, what, looks, start, end });
}
