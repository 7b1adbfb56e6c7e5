import { useText } from "../../ui/text";
import { art } from "./pieces";

const PAPERS = ["#fffdf7", "#ffe08a", "#f9cfc4", "#cfe7f5"];
const ROWS = [9, 8, 7, 5, 3];
/** Where each folded scrap lies: the heap grows from the middle of each row. */
const HEAP = ROWS.flatMap((count, row) =>
  Array.from({ length: count }, (_, place) => ({
    x: 56 + (place % 2 ? -1 : 1) * Math.ceil(place / 2) * 10 + (count % 2 ? 0 : 5),
    y: 37 - row * 7,
  })),
);

export function Bowl({ count, filling }: { count: number; filling?: boolean }) {
  const text = useText("common-ground");
  const scraps = HEAP.slice(0, count).map(({ x, y }, index) => (
    <g key={index} transform={`translate(${x} ${y}) rotate(${((index * 47) % 80) - 40})`}>
      <path
        class={filling ? "drop" : undefined}
        d="M-6-7H2L6-3V7H-6zM2-7V-3H6"
        fill={PAPERS[(index * 3) % PAPERS.length]}
      />
    </g>
  ));
  return (
    <figure class="bowl">
      <svg viewBox="0 0 112 44" aria-hidden="true">
        {scraps.reverse()}
      </svg>
      <img class="art" src={art("bowl")} width={112} height={56} alt="" />
      <figcaption>{text.inBowl({ count })}</figcaption>
    </figure>
  );
}
