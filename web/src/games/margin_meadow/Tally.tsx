import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "./text";
import type { Meadow } from "./types.gen";

/** How each score comes about. */
export function Tally({ meadows }: { meadows: Meadow[] }) {
  const { names } = useTable();
  const text = useText();
  return (
    <ul class="tally">
      {meadows.map(({ cells, edges, score }, seat) => (
        <li key={seat}>
          <Token seat={seat} />
          <span class="unseen">{names[seat]}:</span>
          <span>
            <b>{cells.length}</b> <small>{text.meadow}</small>
          </span>
          +
          <span>
            <b>{edges.length}</b> <small>{text.edges(edges.length)}</small>
          </span>
          = <b>{score}</b>
        </li>
      ))}
    </ul>
  );
}
