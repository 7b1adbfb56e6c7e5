import { useEffect, useRef, useState } from "preact/hooks";
import { sound } from "../sound";
import { useFrame, useTable } from "./table";
import { useText } from "./text";

const SHOWN_FOR = 3000;

function soleLeader(scores: readonly (number | string)[] = []): number | undefined {
  const most = Math.max(...scores.map(Number));
  const leaders = [...scores.keys()].filter((seat) => Number(scores[seat]) === most);
  return leaders.length === 1 ? leaders[0] : undefined;
}

/** On a TV, says for a few seconds that the lead has changed or the last round has begun. */
export function useMilestone(
  scores: readonly (number | string)[] | undefined,
  lastRound = false,
): string | undefined {
  const { view, names, place } = useTable();
  const { cooperative } = useFrame();
  const text = useText("ui");
  const [said, setSaid] = useState<{ text: string }>();
  const leader = cooperative ? undefined : soleLeader(scores);
  const known = useRef({ leader, lastRound }).current;
  useEffect(() => {
    const overtook = leader !== undefined && known.leader !== undefined && leader !== known.leader;
    const news = [
      overtook && text.takesLead({ name: names[leader] ?? "" }),
      lastRound && !known.lastRound && text.lastRound,
    ].filter(Boolean);
    Object.assign(known, {
      leader: leader ?? known.leader,
      lastRound: lastRound || known.lastRound,
    });
    if (news.length === 0 || view.result || place !== "tv") return;
    setSaid({ text: news.join(" ") });
    sound("milestone");
  }, [leader, lastRound]);
  useEffect(() => {
    const timer = setTimeout(() => setSaid(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [said]);
  return view.result ? undefined : said?.text;
}
