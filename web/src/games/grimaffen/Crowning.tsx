import { Art } from "../../ui/Art";
import { Name } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { usePieces } from "./pieces";
import { useText } from "./text";
import type { Attempt, Seen } from "./types.gen";

/** The winners under the crown, and where each of the others slipped. */
export function Crowning() {
  const { table, result } = useTable<Seen>().view;
  const text = useText();
  const { tiles } = usePieces();
  const cause = ({ position, tile, length }: Attempt) => {
    const meant = table.revealed[position ?? -1];
    if (!meant || !tile) return text.slippedAt(length);
    return text.mistook((position ?? 0) + 1, tiles[meant].name, tiles[tile].name);
  };
  return (
    <div class="sheet crowning">
      <div class="kings">
        <Art name="emblem" class="drop" />
        {result?.winners.map((seat) => (
          <Name key={seat} seat={seat} />
        ))}
      </div>
      <ul>
        {table.slips.map((slip) => (
          <li key={slip.seat}>
            <Name seat={slip.seat} /> {cause(slip)}
          </li>
        ))}
      </ul>
    </div>
  );
}
