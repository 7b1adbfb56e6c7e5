import { useEffect, useState } from "preact/hooks";
import { ask } from "../shell/api";
import { useOwnLanguage } from "../shell/glossary";
import { useAddress } from "../shell/Invite";
import { go } from "../shell/router";
import { Button, classes } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { download } from "../ui/files";
import { IconButton } from "../ui/Icon";
import { said } from "../ui/language";
import { useLoaded } from "../ui/loaded";
import { type Frame, type GameScreen, type SeatView, type Table, TableContext } from "../ui/table";
import { useText } from "../ui/text";
import type { Coaching, Decision, GameGuide, ReplayPage } from "../wire.gen";
import { figureAt, type Notes, readersSeat } from "./notes";
import { type Pages, useViewAt } from "./pages";
import { Review } from "./Review";
import { Terms } from "./Terms";
import { isTurningPoint, Verdict } from "./Verdict";

interface Props {
  record: Blob;
  first: ReplayPage;
  pages: Pages;
  notes: Notes;
  screen: GameScreen;
  guide: GameGuide;
  link: string;
}

export function Replay({ record, first, pages, notes, screen, guide, link }: Props) {
  const text = useText("replay");
  const { address } = useAddress();
  const last = first.steps - 1;
  const [step, setStep] = useState(last);
  const [reviewed, setReviewed] = useState<number | null>(null);
  const coaching = useLoaded(record, async () =>
    guide.has_coach ? ask<Coaching>("review", record) : null,
  );
  const decision = coaching.value?.review.decisions[reviewed ?? -1];
  const spectators = useViewAt(record, pages, step);
  const view = (coaching.value?.views[reviewed ?? -1] ?? spectators) as SeatView;
  const inOwnLanguage = useOwnLanguage(view);
  const names =
    first.names ??
    Array.from({ length: view.players }, (_, seat) => text.player({ number: seat + 1 }));
  const goTo = (to: number) => {
    setReviewed(null);
    setStep(to);
  };
  const [seat, setSeat] = useState(() => readersSeat(view.players, notes.bots));
  const together = guide.info.cooperative;
  const decisions = coaching.value?.review.decisions ?? [];
  // A co-operative game is the group's: no move is laid at one person's door.
  const own = decisions.filter((each) => together || each.seat === seat);
  const review = (chosen: Decision) => {
    setReviewed(decisions.indexOf(chosen));
    setStep(chosen.event);
    scrollTo(0, 0);
  };
  // Whoever comes from their own game has asked the coach, and is shown the answer first.
  useEffect(() => {
    if (!coaching.value || step !== last || !location.search.includes("seat=")) return;
    const turning = own.find(isTurningPoint);
    if (turning) review(turning);
    else document.querySelector(".review")?.scrollIntoView();
  }, [coaching.value]);

  const table: Table = {
    view,
    myTurn: Boolean(decision),
    ownViews: [],
    names,
    figures: names.map((_, each) => figureAt(notes, each)),
    bots: notes.bots,
    place: "replay",
    practice: false,
    inOwnLanguage,
    best: null,
    moment: String(step),
    play: async () => false,
    check: async () => null,
    suggested: decision?.hint.best.move ?? null,
    played: decision?.played.move ?? null,
    marks: decision?.hint.marks,
    point: () => null,
    pointers: [],
    redeals: [],
    redeal: () => null,
  };
  const frame: Frame = {
    id: "replay",
    title: guide.name,
    cooperative: guide.info.cooperative,
    away: [],
    staging: { reveals: new Map() },
    prompt:
      decision &&
      text.chose({
        name: together ? text.group : (names[decision.seat] ?? ""),
        move: said(decision.played.name),
      }),
    leading: (
      <IconButton
        icon="back"
        label={text.leave}
        onClick={() => (history.length > 1 && link ? history.back() : go(""))}
      />
    ),
    trailing: <span class="icon-button" />,
  };
  return (
    <TableContext.Provider value={{ ...table, frame }}>
      <div
        class={classes("replay", decision && "reviewing", together && "together")}
        style={{ "--game": guide.info.colour }}
      >
        <screen.Screen key={view.seat} />
        <aside class="stack" aria-label={text.controls}>
          <div aria-live="polite">
            {decision && (
              <Verdict decision={decision} own={own} record={record} onReview={review} />
            )}
          </div>
          <div class="paper stepper">
            <IconButton
              icon="back"
              name="earlier"
              label={text.earlier}
              disabled={step === 0}
              onClick={() => goTo(step - 1)}
            />
            <input
              type="range"
              name="step"
              min={0}
              max={last}
              value={step}
              aria-label={text.step({ step, last })}
              onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
            />
            <IconButton
              icon="next"
              name="later"
              label={text.later}
              disabled={step === last}
              onClick={() => goTo(step + 1)}
            />
          </div>
          {guide.has_coach && (
            <Review
              coaching={coaching}
              own={own}
              shown={decision}
              seat={seat}
              onSeat={(chosen) => {
                setSeat(chosen);
                setReviewed(null);
              }}
              onReview={review}
            />
          )}
          <Terms guide={guide} options={view.options} notes={notes} />
          <div class="row centred">
            <Button
              name="download"
              onClick={() => download(`${guide.info.id}-${notes.day}.json`, record)}
            >
              {text.download}
            </Button>
            {link && <CopyButton text={`${address}/g/${link}`}>{text.copy}</CopyButton>}
          </div>
        </aside>
      </div>
    </TableContext.Provider>
  );
}
