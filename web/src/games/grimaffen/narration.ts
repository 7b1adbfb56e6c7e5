import { useAnnouncement } from "../../ui/announce";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Beat } from "./beats";
import { useRoles } from "./roles";
import type { Seen } from "./types.gen";

/** The top line. */
export function usePrompt(beat: Beat): string {
  const { view, names, myTurn } = useTable<Seen>();
  const { judged, judge } = useRoles();
  const text = useText("grimaffen");
  const { phase, performer, last, row, done, face_up: faceUp } = view.table;
  const nameOf = (seat: number | null) => names[seat ?? 0] ?? "";
  const name = nameOf(performer);
  if (beat === "suspense" && last) return text.suspense({ name: nameOf(last.seat) });
  if (beat === "outcome" && last) {
    return (last.correct ? text.remembered : text.isOut)({ name: nameOf(last.seat) });
  }
  if (view.result) {
    const { winners } = view.result;
    return text.crowned({ names: winners.map(nameOf), count: winners.length });
  }
  if (beat === "roll" || phase === "roll" || phase === "draw") return text.rolls({ name });
  if (phase === "choose") return myTurn ? text.youChoose : text.chooses({ name });
  if (judge && !myTurn) return text.youJudge({ name });
  if (judged)
    return myTurn
      ? text.youPerform({ count: row.length })
      : text.performs({ name, count: row.length });
  if (!myTurn) return text.recalls({ name, tile: done + 1, of: row.length });
  return faceUp && done === row.length - 1
    ? text.youFinish
    : text.youRecall({ tile: done + 1, of: row.length });
}

/** Who peeks, or how the last turn ended. A TV also tells of each tile. */
export function useNews(beat: Beat): string | false {
  const { view, names, place } = useTable<Seen>();
  const { judge, withPerformer } = useRoles();
  const text = useText("grimaffen");
  const { tiles } = text;
  const { last, looks, row, done, performer, face_up: faceUp } = view.table;
  const look = looks.at(-1);
  if (beat !== "turn")
    return beat === "roll" && last !== null && text.remembered({ name: names[last.seat] ?? "" });
  if (view.result) return text.rowLength({ count: row.length });
  if (look) return text.peeks({ name: names[look.seat] ?? "", tile: look.position + 1 });
  if (place === "tv" && last?.correct !== false) {
    if (last?.tile && done > 0) return text.rightSoFar({ motif: tiles[last.tile].name });
    return (
      faceUp !== null &&
      text.draws({ name: names[performer ?? 0] ?? "", motif: tiles[faceUp].name })
    );
  }
  if (!last || last.correct)
    return Boolean(judge) && row.length > 1 && (withPerformer ? text.judgesPeek : text.howToPeek);
  const name = names[last.seat] ?? "";
  if (!last.tile) return `${text.isOut({ name })} ${text.sameRow}`;
  return text.notThat({ name, tile: (last.position ?? 0) + 1, motif: tiles[last.tile].name });
}

export function useTip(): string {
  const { view, myTurn } = useTable<Seen>();
  const { judged, judge } = useRoles();
  const text = useText("grimaffen");
  if (judge && !myTurn) return text.judgeTip;
  if (view.table.phase === "choose" && myTurn) return text.chooseTip;
  if (view.table.row.length === 1 && !(judged && myTurn)) return text.firstTip;
  if (!myTurn) return text.watchTip;
  return judged ? text.performTip : text.recallTip;
}

/** Has a screen reader say each motif that the stage shows. */
export function useSpokenMotifs(beat: Beat): void {
  const { view, place } = useTable<Seen>();
  const { withPerformer } = useRoles();
  const text = useText("grimaffen");
  const { tiles } = text;
  const { face_up: faceUp, last, done, peeked } = view.table;
  const heard = place !== "glance";
  const up = heard && beat === "turn" && faceUp ? tiles[faceUp] : undefined;
  useAnnouncement(up && `${text.faceUp}: ${up.name}. ${up.instruction}`);
  useAnnouncement(
    heard && done && last?.tile
      ? `${text.tile({ tile: done })}: ${tiles[last.tile].name}`
      : undefined,
  );
  useAnnouncement(peeked && !withPerformer ? tiles[peeked].name : undefined, { secret: true });
}
