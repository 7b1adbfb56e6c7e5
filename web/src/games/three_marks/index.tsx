import { useReveal } from "../../ui/reveal";
import { type GameScreen, useTable } from "../../ui/table";
import "./style.css";
import { Bank } from "./Bank";
import { Demo } from "./Demo";
import { Gallery } from "./Gallery";
import { Round } from "./Round";
import type { Seen } from "./types.gen";
import "./pictures.css";

function Screen() {
  const { phase, turns } = useTable<Seen>().view.table;
  // The guess, the answer, and then the score.
  const reveal = useReveal(turns.length, 3, { pace: 920 });
  if (phase === "bank") return <Bank />;
  return phase === "over" && !reveal.running ? <Gallery /> : <Round reveal={reveal} />;
}

export default {
  Screen,
  Demo,
  // The sender picks and draws unseen, under one cover for the whole turn.
  needsCover: ({ seat, table }) =>
    seat === table.sender && ["choose", "draw"].includes(table.phase),
  coverKey: ({ table }) => `${table.turns.length} ${table.fouled.length > 0}`,
} satisfies GameScreen<Seen>;
