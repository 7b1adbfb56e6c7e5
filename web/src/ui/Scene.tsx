import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Mood } from "../folk/cast";
import { sound } from "../sound";
import { useAnnouncement } from "./announce";
import { Button, classes } from "./Button";
import { Confetti } from "./Confetti";
import { IconButton } from "./Icon";
import { listed } from "./language";
import { useMilestone } from "./milestones";
import { Players } from "./Players";
import { Podium } from "./Podium";
import type { Reveal } from "./reveal";
import { Miniature, Stage } from "./Stage";
import { Name } from "./Token";
import { styleOf, useFrame, useTable } from "./table";
import { useText, withColon } from "./text";
import { useAfter } from "./timing";
import { readsAloud, sayAgain, useReadAloud } from "./voice";
import { useWatched } from "./watched";
import "./scene.css";

/** However long a reveal runs, it keeps nobody from moving for longer. */
const LONGEST_HOLD = 2800;

export interface SceneProps {
  /** The top line: whose turn it is, and what is asked. By default, who is awaited or has won. */
  prompt?: string | false;
  /** The prompt speaks to this seat even if it is not awaited, so a shared device names it. */
  outOfTurn?: boolean;
  /** What has just happened, in a sentence. It is the TV's headline. A screen reader says it. */
  news?: string | false;
  /** Which of the two the others must not hear. It is read aloud only at a tap. */
  secret?: "prompt" | "news" | false;
  /** What to do now and why. Only a practice round shows it. */
  tip?: string | false;
  scores?: readonly (number | string)[];
  /** Faces that differ from the usual, such as a round's winner's. */
  moods?: readonly (Mood | undefined | false)[];
  /** While it runs, it can be skipped, and the ending waits. */
  reveal?: Reveal;
  lastRound?: boolean;
  /** On a phone, the board keeps its size while the others take their turns. */
  steady?: boolean;
  /** Where a TV shows the players. With "own", the board shows them all, by name. */
  cast?: "below" | "beside" | "own";
  /** On a TV, the setting behind everything. It fills the screen. */
  setting?: ComponentChildren;
  /** A co-operative game's best moment, in a sentence, for its ending. */
  highlight?: string | false;
  /** What the seat does, under the thumb. */
  actions?: ComponentChildren;
  /** The board. */
  children: ComponentChildren;
}

/** What `Scene` has worked out, for whichever place draws it. */
export interface Moment {
  line: string;
  /** On a device that several share, the name of whoever the line speaks to. */
  addressee?: string | false;
  revealing: boolean;
  over: boolean;
  /** A change of lead or the last round, for a few seconds. */
  milestone?: string;
}

/** The frame of every game's screen. Its root has the game's id as a class. */
export function Scene(props: SceneProps) {
  const { view, names, ownViews, place, moment, myTurn } = useTable();
  const frame = useFrame();
  const standard = useStandardPrompt();
  const revealing = Boolean(props.reveal?.running);
  const over = view.result !== null && !revealing;
  const line = (!revealing && frame.prompt) || props.prompt || (revealing ? frame.title : standard);
  const milestone = useMilestone(props.scores, props.lastRound && !revealing);
  const isAsked = myTurn || props.outOfTurn;
  const addressee = isAsked && ownViews.length > 1 && !revealing && names[view.seat ?? 0];
  const now = { line, addressee, revealing, over, milestone };
  const isHeard = place !== "glance";
  useAnnouncement((isHeard && props.news) || undefined, {
    secret: props.secret === "news",
    isNews: true,
  });
  const addressed = addressee ? `${withColon(addressee)} ${line}` : line;
  useAnnouncement(isHeard ? addressed : undefined, {
    occasion: myTurn && moment,
    secret: props.secret === "prompt" && line === props.prompt,
  });
  useEffect(() => {
    if (isHeard) sound(over ? "win" : myTurn ? "turn" : "move");
  }, [over, moment]);
  const Place = place === "tv" ? Stage : place === "glance" ? Miniature : InHand;
  return <Place {...props} {...now} />;
}

function InHand(props: SceneProps & Moment) {
  const { line, news, tip, scores, moods, reveal, revealing, over, actions, children } = props;
  const { view, place, practice, moment, myTurn } = useTable();
  const frame = useFrame();
  const text = useText("ui");
  const heading = useRef<HTMLHeadingElement>(null);
  const hasWaited = useAfter(LONGEST_HOLD, revealing);
  const holds = revealing && !(hasWaited && view.result === null);
  const isReadAloud = useWatched(readsAloud);
  const showsTip = practice && tip && !revealing && !over;
  useReadAloud(showsTip && tip);
  useLayoutEffect(() => {
    // When the button that was pressed goes away, the keyboard starts again from the top line.
    const focused = document.activeElement;
    const lost = focused === document.body || focused?.matches(":disabled");
    if (lost && place === "phone") heading.current?.focus({ preventScroll: true });
  }, [moment, myTurn, holds]);
  const foot = useRef<HTMLDivElement>(null);
  const turnHeight = useRef(0);
  useLayoutEffect(() => {
    if (props.steady && myTurn) turnHeight.current = foot.current?.offsetHeight ?? 0;
  }, [moment, myTurn]);
  const isWaiting = !myTurn && view.result === null;
  const minHeight = isWaiting && turnHeight.current ? `${turnHeight.current}px` : "";
  const covered = Boolean(frame.cover) && !holds;
  // Text has keys, since a browser that translates the page would keep showing the old.
  return (
    <main
      class={classes("scene", styleOf(view), `on-${place}`, over && "over", covered && "covered")}
      data-seat={view.seat}
      data-moment={moment}
    >
      <header class={classes("top-line", myTurn && !holds && "my-turn")}>
        {frame.leading}
        <h1 ref={heading} tabIndex={-1}>
          {practice && <small>{text.practice}</small>}
          {props.addressee && (
            <small class="addressee">
              <Name seat={view.seat ?? 0} />
            </small>
          )}
          <span key={line}>{line}</span>
        </h1>
        {frame.trailing}
      </header>
      <div class="strip">
        <Players scores={scores} moods={moods} settled={!revealing} />
        {frame.tools}
        {isReadAloud && <IconButton icon="voice" label={text.sayAgain} onClick={sayAgain} />}
      </div>
      <div class="board">{children}</div>
      <div ref={foot} class="actions" style={{ minHeight }}>
        {news && (
          <p key={news} class="news" aria-hidden="true">
            {news}
          </p>
        )}
        {showsTip && (
          <p class="tip">
            <b>{text.tip}</b> {tip}
          </p>
        )}
        {holds ? (
          place === "phone" && (
            <Button name="skip" onClick={reveal?.skip}>
              {text.skip}
            </Button>
          )
        ) : (
          <>
            {frame.notices}
            {frame.cover ?? actions}
            {!revealing && frame.crowd}
            {over && place === "phone" && <Podium highlight={props.highlight} />}
            {over && frame.ending}
          </>
        )}
      </div>
      {over && place === "phone" && view.result?.winners.length !== 0 && <Confetti />}
    </main>
  );
}

function useStandardPrompt(): string {
  const { view, names, myTurn, place } = useTable();
  const { cooperative } = useFrame();
  const text = useText("ui");
  const named = (seats: number[]) => listed(seats.map((seat) => names[seat] ?? ""));
  const { result, to_act: awaited } = view;
  if (!result) {
    if (myTurn && place === "phone") return text.yourTurn;
    if (awaited.length === 0) return text.chance;
    return awaited.length > 3
      ? text.waitingForMany({ count: awaited.length })
      : text.waitingFor({ names: named(awaited) });
  }
  if (result.winners.length === 0) return text.nobodyWins;
  if (cooperative) return text.together({ score: result.scores[0] ?? 0 });
  if (result.winners.length > 1) return text.share({ names: named(result.winners) });
  return result.winners[0] === view.seat ? text.youWin : text.wins({ name: named(result.winners) });
}
