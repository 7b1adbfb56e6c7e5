import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sound } from "../../sound";
import { Confetti } from "../../ui/Confetti";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import type { Finale } from "../../wire.gen";
import { useRoom } from "../context";
import { AwardCard, ChampionCard, MomentCard } from "../finale/Cards";
import { useTonight } from "../finale/loading";
import { buildUp, SLIDE_TIME } from "../finale/pace";
import { Scoreboard } from "../Scoreboard";
import { TvPage } from "./Page";

/** With more people, the scores need a slide of their own. */
const BESIDE_CHAMPION = 12;

interface Slide {
  line?: string;
  content: ComponentChildren;
}

/** The night again, slide by slide. It rests on the scores. A key or a click moves on. */
export function TvFinale() {
  const { room } = useRoom();
  const text = useText("finale");
  const { finale, isLoading } = useTonight();
  const slides = useSlides(finale, isLoading);
  const [at, setAt] = useState(0);
  const isLast = at >= slides.length - 1;
  useEffect(() => {
    const onward = () => setAt(isLast ? 0 : at + 1);
    const timer = isLast ? undefined : setTimeout(onward, SLIDE_TIME);
    for (const event of ["click", "keydown"]) addEventListener(event, onward);
    if (finale) sound(isLast ? "win" : "land");
    return () => {
      clearTimeout(timer);
      for (const event of ["click", "keydown"]) removeEventListener(event, onward);
    };
  }, [at, isLast, finale]);
  const slide = slides[Math.min(at, slides.length - 1)];
  return (
    <TvPage class="closing" title={text.title} line={slide?.line} noCorner>
      <Shrink key={at} class="slide" of={[room, finale]}>
        <h2 class="unseen">{slide?.line ?? text.title}</h2>
        {slide?.content}
      </Shrink>
      {isLast && finale && <Confetti />}
    </TvPage>
  );
}

function useSlides(finale: Finale | undefined, isLoading: boolean): Slide[] {
  const { room } = useRoom();
  const text = useText("finale");
  if (isLoading) return [{ line: text.moments, content: null }]; // the scores would spoil it
  if (!finale) return [{ content: <Scoreboard /> }];
  const earlier = buildUp(finale).map((slide) =>
    "moment" in slide
      ? { line: text.moments, content: <MomentCard {...slide.moment} /> }
      : {
          line: text.awards,
          content: slide.guests.map((guest) => <AwardCard key={guest.person} guest={guest} />),
        },
  );
  const [champion, scores] = [<ChampionCard key="champion" />, <Scoreboard key="scores" />];
  const last = room.people.length > BESIDE_CHAMPION ? [champion, scores] : [[champion, scores]];
  return [...earlier, ...last.map((content) => ({ line: text.again, content }))];
}
