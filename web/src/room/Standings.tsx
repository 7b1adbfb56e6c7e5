import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { dayOf, download } from "../ui/files";
import { locale, useLanguage } from "../ui/language";
import { useText } from "../ui/text";
import { useRoom } from "./context";
import { Ranking } from "./Ranking";

/** With more winners than this, the table says it better. */
const MOST_NAMED = 3;

/** Who has won, once the last round is over. */
export function useVictory(): string | false {
  const { room, nameOf } = useRoom();
  const text = useText("standings");
  const { round = 0, rounds = 0, standings = [] } = room.tournament ?? {};
  const winners = standings.filter(({ place }) => place === 1).map(({ person }) => nameOf(person));
  const isNamed = round >= rounds && winners.length > 0 && winners.length <= MOST_NAMED;
  return isNamed && text.won({ names: winners, count: winners.length });
}

export function StandingsTable() {
  const { room } = useRoom();
  const text = useText("standings");
  const ranks = (room.tournament?.standings ?? []).map((each) => ({
    ...each,
    figures: [each.points, each.opposition, each.wins].map((figure) =>
      figure.toLocaleString(locale()),
    ),
  }));
  return (
    <>
      <Ranking headings={text.headings} ranks={ranks} />
      <p class="soft">{text.tieBreak}</p>
    </>
  );
}

/** Between a tournament's rounds, and after the last. */
export function useStandingsTitle(): string | false {
  const { round = 0, rounds = 0, standings = [] } = useRoom().room.tournament ?? {};
  const text = useText("standings");
  return standings.length > 0 && (round < rounds ? text.after({ round, rounds }) : text.final);
}

export function Standings({ children }: { children?: ComponentChildren }) {
  const [title, victory] = [useStandingsTitle(), useVictory()];
  if (!title) return null;
  return (
    <section class="paper stack standings">
      <h2>{title}</h2>
      {victory && <h3>{victory}</h3>}
      <StandingsTable />
      {children}
    </section>
  );
}

export function StandingsDownload() {
  const { room, send } = useRoom();
  const [text, language] = [useText("standings"), useLanguage()];
  const save = async () => {
    const reply = await send({ type: "standings", language });
    if (reply)
      download(`${text.file}-${dayOf()}.csv`, new Blob([String(reply.data)], { type: "text/csv" }));
  };
  if (!room.has_standings) return null;
  return (
    <Button name="standings" onClick={save}>
      {text.download}
    </Button>
  );
}
