import { Art } from "../../ui/Art";
import { useTable } from "../../ui/table";
import { useText } from "./text";
import type { Seen } from "./types.gen";

const PAPERS = ["#fffdf7", "#ffe08a", "#f9cfc4", "#cfe7f5"];
const ROWS = [9, 8, 7, 5, 3];
/** Where each folded scrap lies: the heap grows from the middle of each row. */
const HEAP = ROWS.flatMap((count, row) =>
  Array.from({ length: count }, (_, place) => ({
    x: 56 + (place % 2 ? -1 : 1) * Math.ceil(place / 2) * 10 + (count % 2 ? 0 : 5),
    y: 37 - row * 7,
  })),
);

export function Bowl() {
  const { in_bowl: count, phase } = useTable<Seen>().view.table;
  const text = useText();
  const scraps = HEAP.slice(0, count).map(({ x, y }, index) => (
    <g key={index} transform={`translate(${x} ${y}) rotate(${((index * 47) % 80) - 40})`}>
      <path
        class={phase === "nouns" ? "drop" : undefined}
        d="M-6-7H2L6-3V7H-6zM2-7V-3H6"
        fill={PAPERS[(index * 3) % PAPERS.length]}
      />
    </g>
  ));
  return (
    <figure class={`bowl for-${phase}`}>
      <svg viewBox="0 0 112 44" aria-hidden="true">
        {scraps.reverse()}
      </svg>
      <Art name="bowl" />
      <figcaption>{text.inBowl(count)}</figcaption>
    </figure>
  );
}
