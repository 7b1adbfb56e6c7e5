/** The ways to make a stroke: with a finger, a stylus or a mouse, and with the keyboard. */

import { useRef, useState } from "preact/hooks";
import type { Point, Stroke } from "./strokes";

/** How much of its last place a pointer keeps, which irons out a finger's jitter. */
const DRAG = 0.35;
const [STRIDE, FINE_STRIDE] = [50, 10];
const WAYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, -1],
  PageUp: [1, -1],
  End: [-1, 1],
  PageDown: [1, 1],
};

interface Desk {
  side: number;
  /** Asked as the pen goes down. */
  mayBegin(): boolean;
  finish(stroke: Stroke): void;
  undo(): void;
}

export function usePen({ side, mayBegin, finish, undo }: Desk) {
  // Events can outrun rendering, so the stroke lives in a ref.
  const pen = useRef({
    stroke: null as Stroke | null,
    pointer: null as PointerEvent | null,
    cursor: [side / 2, side / 2] as Point,
    held: new Set<string>(),
  }).current;
  const [byKeyboard, setByKeyboard] = useState(false);
  const [, redraw] = useState({});

  const within = (along: number) => Math.min(side, Math.max(0, along));
  const placeOf = (event: PointerEvent, canvas: EventTarget | null): Point => {
    const { left, top, width } = (canvas as Element).getBoundingClientRect();
    const scale = side / width;
    return [within((event.clientX - left) * scale), within((event.clientY - top) * scale)];
  };
  const trace = (stroke: Stroke | null) => {
    pen.stroke = stroke;
    if (!stroke) pen.pointer = null;
    redraw({});
  };
  const lift = () => {
    if (pen.stroke) finish(pen.stroke);
    trace(null);
  };
  const isOwn = (event: PointerEvent) => event.pointerId === pen.pointer?.pointerId;

  const pointing = {
    onPointerDown(event: PointerEvent) {
      // A stylus takes over from a touch, which was the side of the hand.
      const overPalm = event.pointerType === "pen" && pen.pointer?.pointerType === "touch";
      if (event.button !== 0 || (pen.stroke && !overPalm) || !mayBegin()) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pen.pointer = event;
      setByKeyboard(false);
      trace([placeOf(event, event.currentTarget)]);
    },
    onPointerMove(event: PointerEvent) {
      if (!pen.stroke || !isOwn(event)) return;
      const stroke = [...pen.stroke];
      // Browsers offer the events between two frames only in a secure context.
      const merged = event.getCoalescedEvents?.() ?? [];
      for (const each of merged.length ? merged : [event]) {
        const [x, y] = placeOf(each, event.currentTarget);
        const [lastX, lastY] = stroke.at(-1) as Point;
        stroke.push([x + (lastX - x) * DRAG, y + (lastY - y) * DRAG]);
      }
      trace(stroke);
    },
    onPointerUp(event: PointerEvent) {
      if (!isOwn(event)) return;
      pen.stroke?.push(placeOf(event, event.currentTarget));
      lift();
    },
    onLostPointerCapture: (event: PointerEvent) => isOwn(event) && lift(),
    onContextMenu: (event: Event) => event.preventDefault(),
  };

  const stride = (length: number) => {
    const ways = [...pen.held].map((key) => WAYS[key] as Point);
    const moved = (axis: 0 | 1) =>
      within(pen.cursor[axis] + length * Math.sign(ways.reduce((sum, way) => sum + way[axis], 0)));
    pen.cursor = [moved(0), moved(1)];
    trace(pen.stroke && [...pen.stroke, pen.cursor]);
  };
  const typing = {
    onKeyDown(event: KeyboardEvent) {
      const { key } = event;
      if (pen.pointer || event.altKey) return;
      if (key in WAYS) {
        pen.held.add(key);
        stride(event.shiftKey ? FINE_STRIDE : STRIDE);
      } else if (key === " " || key === "Enter") {
        if (!event.repeat && pen.stroke) lift();
        else if (!event.repeat && mayBegin()) trace([pen.cursor]);
      } else if (key === "Backspace" || (key === "z" && (event.ctrlKey || event.metaKey))) {
        if (pen.stroke) trace(null);
        else undo();
      } else return;
      event.preventDefault();
      setByKeyboard(true);
    },
    onKeyUp(event: KeyboardEvent) {
      pen.held.delete(event.key);
      if (event.key === "Tab") setByKeyboard(true);
    },
    onBlur() {
      pen.held.clear();
      if (!pen.pointer) lift();
      setByKeyboard(false);
    },
  };

  return {
    stroke: pen.stroke,
    cursor: byKeyboard ? pen.cursor : null,
    handlers: { ...pointing, ...typing },
  };
}
