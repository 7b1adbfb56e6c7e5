import { useTable } from "./table";
import { useText } from "./text";

/** The group's best total, beside this game's. */
export function Best() {
  const { best, view, practice, place } = useTable();
  const text = useText("ui");
  const score = practice ? undefined : view.result?.scores[0];
  if (place === "replay" || (best === null && score === undefined)) return null;
  if (best === null) return <p class="best">{text.firstBest}</p>;
  const beaten = score !== undefined && score > best;
  return <p class="best">{beaten ? text.newBest({ best }) : text.best({ best })}</p>;
}
