import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Meadow } from "./types.gen";

/** How each score comes about. */
export function Tally({ meadows }: { meadows: Meadow[] }) {
  const { names } = useTable();
  return (
    <ul class="tally">
      {meadows.map((meadow, seat) => (
        <li key={seat} class={`side-${seat}`}>
          <Token seat={seat} />
          <span class="unseen">{names[seat]}:</span>
          <Sum meadow={meadow} />= <b>{meadow.score}</b>
        </li>
      ))}
    </ul>
  );
}

export function Sum({ meadow: { cells, edges } }: { meadow: Meadow }) {
  const text = useText("margin-meadow");
  return (
    <p class="sum">
      <span>
        <b>{cells.length}</b> <small>{text.meadow}</small>
      </span>
      <b>+</b>
      <span>
        <b>{edges.length}</b> <small>{text.edges({ count: edges.length })}</small>
      </span>
    </p>
  );
}
