/** The geometry of strokes, in the canvas's own units. */

export type Point = [number, number];
export type Stroke = Point[];

/** Less than a pixel of a phone's canvas. */
const UNNOTICED = 1.5;

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

export function lengthOf(stroke: Stroke): number {
  return stroke.reduce((sum, point, index) => sum + distance(point, stroke[index - 1] ?? point), 0);
}

function between([x, y]: Point, [endX, endY]: Point, share: number): Point {
  return [x + (endX - x) * share, y + (endY - y) * share];
}

/** The same line, with points no further apart than `step`. */
export function inSteps(stroke: Stroke, step: number): Stroke {
  return stroke.flatMap((point, index) => {
    const from = stroke[index - 1] ?? point;
    const count = Math.max(1, Math.ceil(distance(from, point) / step));
    return Array.from({ length: count }, (_, each) => between(from, point, (each + 1) / count));
  });
}

/** Measured to the segment and not to its line, so that a stroke that doubles back is kept. */
function strayOf(point: Point, from: Point, to: Point): number {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const along = (point[0] - from[0]) * across + (point[1] - from[1]) * down;
  const share = Math.min(1, Math.max(0, along / (across ** 2 + down ** 2 || 1)));
  return distance(point, between(from, to, share));
}

/** Ramer–Douglas–Peucker: drops the points that lie within `tolerance` of what is left. */
export function simplified(stroke: Stroke, tolerance: number): Stroke {
  const at = (index: number) => stroke[index] as Point;
  const kept = new Set([0, stroke.length - 1]);
  const spans: [number, number][] = [[0, stroke.length - 1]];
  for (const [first, last] of spans) {
    let [furthest, stray] = [first, tolerance];
    for (let index = first + 1; index < last; index++) {
      const own = strayOf(at(index), at(first), at(last));
      if (own > stray) [furthest, stray] = [index, own];
    }
    if (furthest === first) continue;
    kept.add(furthest);
    spans.push([first, furthest], [furthest, last]);
  }
  return stroke.filter((_, index) => kept.has(index));
}

/** The stroke as it is sent: whole numbers, and never more than `most` points. */
export function forSending(stroke: Stroke, most: number): Stroke {
  let fewer = simplified(stroke, UNNOTICED);
  for (let tolerance = 2 * UNNOTICED; fewer.length > most; tolerance *= 1.3) {
    fewer = simplified(fewer, tolerance);
  }
  return fewer.map(([x, y]) => [Math.round(x), Math.round(y)]);
}
