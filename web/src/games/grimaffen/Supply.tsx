import { Art } from "../../ui/Art";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Beat } from "./beats";
import { Die } from "./Die";
import { backOf } from "./pieces";
import type { Seen } from "./types.gen";

/** The die, what its face means, and the five stacks. */
export function Supply({ beat }: { beat: Beat }) {
  const { last, die, stacks, row } = useTable<Seen>().view.table;
  const text = useText("grimaffen");
  const { colours } = useText("grimaffen");
  const opening = !last && row.length <= 1;
  return (
    <div class="slot supply">
      {die && <Die face={die} rolling={beat === "roll" || opening} />}
      <b>{die && beat === "turn" && colours[die].category}</b>
      <ul aria-label={text.stacks}>
        {stacks.map(({ colour, left }) => (
          <li key={colour} class={left ? "" : "empty"}>
            <Art name={backOf(colour)} alt={text.stack({ colour: colours[colour].name, left })} />
            <span aria-hidden="true">{left}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
