import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sound } from "../../sound";
import { Confetti } from "../../ui/Confetti";
import { Shrink } from "../../ui/Shrink";
import { useText } from "../../ui/text";
import type { Finale } from "../../wire.gen";
import { useRoom } from "../context";
import { AwardCard, ChampionCard, MomentCard, momentsOf } from "../finale/Cards";
import { useTonight } from "../finale/loading";
import { AWARDS_AT_ONCE, SLIDE_TIME } from "../finale/pace";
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
  const { finale } = useTonight();
  const slides = useSlides(finale);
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

function useSlides(finale?: Finale): Slide[] {
  const { room } = useRoom();
  const text = useText("finale");
  if (!finale) return [{ content: <Scoreboard /> }];
  const moments = momentsOf(finale).map((moment) => ({
    line: text.moments,
    content: <MomentCard {...moment} />,
  }));
  // The champion's comes last.
  const guests = [...finale.guests].reverse();
  const awards = Array.from({ length: Math.ceil(guests.length / AWARDS_AT_ONCE) }, (_, page) => ({
    line: text.awards,
    content: guests
      .slice(page * AWARDS_AT_ONCE, (page + 1) * AWARDS_AT_ONCE)
      .map((guest) => <AwardCard key={guest.person} guest={guest} />),
  }));
  const [champion, scores] = [<ChampionCard key="champion" />, <Scoreboard key="scores" />];
  const last = room.people.length > BESIDE_CHAMPION ? [champion, scores] : [[champion, scores]];
  return [...moments, ...awards, ...last.map((content) => ({ line: text.again, content }))];
}
