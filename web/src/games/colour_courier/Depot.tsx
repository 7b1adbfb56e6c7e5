import { Art } from "../../ui/Art";
import { Best } from "../../ui/Best";
import { classes } from "../../ui/Button";
import { Pick } from "../../ui/Pick";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Chain, Seen } from "./types.gen";

interface Props {
  opened: Chain[];
  showing: number | null;
  onShow?(round: number): void;
}

/** A parcel for each round, and the total beside the group's best. An opened one can be reread. */
export function Depot({ opened, showing, onShow }: Props) {
  const { view } = useTable<Seen>();
  const text = useText("colour-courier");
  const delivered = opened.filter((chain) => chain.delivered).length;
  // The best would give the total away while the last parcel is still shut.
  const settled = !view.result || opened.length === view.players;
  return (
    <div class={classes("depot", useOnTv() && "sheet")}>
      <ol aria-label={text.rounds}>
        {Array.from({ length: view.players }, (_, round) => {
          const chain = opened[round];
          const due = round === opened.length || view.options.together;
          return (
            <li key={round} class={classes(!chain && !due && "later")}>
              {chain ? (
                <Pick
                  name={`round-${round}`}
                  label={(chain.delivered ? text.roundDelivered : text.roundLost)({
                    round: round + 1,
                    colour: text.colours[chain.colour],
                  })}
                  chosen={round === showing}
                  aria-disabled={!onShow}
                  onClick={() => onShow?.(round)}
                >
                  <Art name="parcel" />
                  <b class={classes("mark pop", chain.delivered && "arrived")}>
                    {chain.delivered ? "✓" : "✕"}
                  </b>
                </Pick>
              ) : (
                <Art name="parcel" alt={text.unopened({ round: round + 1 })} />
              )}
            </li>
          );
        })}
      </ol>
      <div class="total">
        <p>{text.soFar({ count: delivered })}</p>
        {settled && <Best />}
      </div>
    </div>
  );
}
