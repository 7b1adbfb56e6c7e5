import { Fit } from "../../ui/Fit";
import { Shrink } from "../../ui/Shrink";
import { Name, Token } from "../../ui/Token";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Prop } from "./Prop";
import { Row } from "./Row";
import type { Attempt, Seen } from "./types.gen";
import "./crowning.css";

/** The winners on the throne, where each of the others slipped, and the whole row face up. */
export function Crowning() {
  const { table } = useTable<Seen>().view;
  if (useOnTv()) {
    return (
      <Fit ratio={1.27} class="coronation">
        <Row beat="turn" />
        <div class="court">
          <Throne />
          {table.slips.length > 0 && (
            <div class="mishaps">
              <Shrink of={table.slips}>
                <Slips />
              </Shrink>
            </div>
          )}
        </div>
      </Fit>
    );
  }
  return (
    <>
      <div class="sheet crowning">
        <Throne />
        <Slips />
      </div>
      <Row beat="turn" />
    </>
  );
}

function Throne() {
  const winners = useTable().view.result?.winners ?? [];
  return (
    <div class="throne">
      <Prop name="throne" />
      <div class="kings" style={{ "--kings": winners.length }}>
        {winners.map((seat) => (
          <span key={seat}>
            <Token seat={seat} mood="delighted" />
            <Prop name="crown" class="drop" />
          </span>
        ))}
      </div>
    </div>
  );
}

function Slips() {
  const { slips, revealed } = useTable<Seen>().view.table;
  const text = useText("grimaffen");
  const { tiles } = useText("grimaffen");
  const cause = ({ position, tile, length }: Attempt) => {
    const meant = revealed[position ?? -1];
    if (!meant || !tile) return text.slippedAt({ count: length });
    return text.mistook({
      tile: (position ?? 0) + 1,
      motif: tiles[meant].name,
      picked: tiles[tile].name,
    });
  };
  return (
    <ul class="slips">
      {slips.map((slip) => (
        <li key={slip.seat}>
          <Name seat={slip.seat} /> {cause(slip)}
        </li>
      ))}
    </ul>
  );
}
