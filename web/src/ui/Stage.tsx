import { useFacesReady } from "../folk/Folk";
import { classes } from "./Button";
import { Confetti } from "./Confetti";
import { useSize } from "./measured";
import { Players } from "./Players";
import { Podium } from "./Podium";
import type { Moment, SceneProps } from "./Scene";
import { Shrink } from "./Shrink";
import { useFrame, useTable } from "./table";
import { useText } from "./text";
import "./stage.css";

/** A game on a TV: its setting, the headline, the board as large as it fits, and the folk. */
export function Stage(props: SceneProps & Moment) {
  const { line, news, milestone, revealing, over, setting, children } = props;
  const { view, names, figures, practice } = useTable();
  useFacesReady(figures);
  const frame = useFrame();
  const text = useText("ui");
  const cast = over ? "own" : (props.cast ?? "below");
  const headline = !over && news;
  const seats = [...names.keys()];
  const half = Math.ceil(seats.length / 2);
  const players = (place: string, some: number[]) => (
    <Shrink class={`cast ${place}`} of={`${names}${props.scores}`}>
      <Players scores={props.scores} moods={props.moods} settled={!revealing} seats={some} />
    </Shrink>
  );
  return (
    <main
      class={classes(
        "scene on-tv",
        view.game,
        `cast-${cast}`,
        over && "over",
        revealing && "hushed",
      )}
    >
      <div class="setting" aria-hidden="true">
        {setting}
      </div>
      <header class="marquee">
        <div class="billing">
          {frame.leading}
          {practice && <b>{text.practice}</b>}
        </div>
        <Shrink
          class={classes("headlines", milestone && "milestone")}
          of={`${news}${line}${milestone}${over}`}
        >
          {headline && (
            <p key={news} class="news headline" aria-hidden="true">
              {news}
            </p>
          )}
          <h1 key={line} class={headline ? undefined : "headline"}>
            {milestone && <mark class="pop">{milestone}</mark>} {line}
          </h1>
          {over && news && (
            <p class="news" aria-hidden="true">
              {news}
            </p>
          )}
        </Shrink>
        {frame.corner}
        {frame.trailing}
      </header>
      {cast === "beside" && players("left", seats.slice(0, half))}
      <div class="board">{children}</div>
      {cast === "beside" && players("right", seats.slice(half))}
      {cast === "below" && players("below", seats)}
      {over && (
        <Shrink class="wings" of={`${names}${props.highlight}${frame.endingKey}`}>
          <Podium highlight={props.highlight} />
          {frame.ending}
        </Shrink>
      )}
      <div class={classes("stage-foot", revealing && "revealing")}>{frame.notices}</div>
      {over && view.result?.winners.length !== 0 && <Confetti />}
    </main>
  );
}

/** One of several tables on a TV: the board as a stage draws it, made small, and who plays. */
export function Miniature(props: SceneProps & Moment) {
  const { scores, moods, revealing, over, setting, children } = props;
  const { view, names } = useTable();
  const { crowded } = useFrame();
  const space = useSize<HTMLDivElement>((element, width, height) => {
    const board = element.firstElementChild as HTMLElement;
    const scale = Math.min(width / board.offsetWidth, height / board.offsetHeight);
    board.style.transform = `translate(-50%, -50%) scale(${scale})`;
  });
  return (
    <>
      {!crowded && (
        <div ref={space} class="miniature" aria-hidden="true">
          <div class={classes("scene on-tv in-miniature", view.game, over && "over")}>
            <div class="setting">{setting}</div>
            <div class="board">{children}</div>
          </div>
        </div>
      )}
      <Shrink class="cast small" of={`${names}${scores}${over}`}>
        <Players scores={scores} moods={moods} settled={!revealing} />
      </Shrink>
    </>
  );
}
