import { useState } from "preact/hooks";
import { AreYouSure } from "../../ui/AreYouSure";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { useText } from "../../ui/text";
import { prefersStillness, useAfter } from "../../ui/timing";
import { useRoom } from "../context";
import { RoomNotices } from "../RoomNotices";
import { Scoreboard } from "../Scoreboard";
import { StandingsDownload } from "../Standings";
import { TopLine } from "../TopLine";
import { AwardCard, ChampionCard, MomentCard, momentsOf } from "./Cards";
import { KeepsakeLink } from "./KeepsakeLink";
import { useTonight } from "./loading";
import { buildUp, SLIDE_TIME } from "./pace";

/** The finale on a phone. It lets a TV tell the night first. */
export function Closing() {
  const text = useText("finale");
  const tonight = useTonight();
  const { screen_on: hasTv } = useRoom().room;
  const [wantsIt, setWantsIt] = useState(!hasTv || prefersStillness());
  const slides = tonight.finale ? buildUp(tonight.finale).length : 1;
  const isTold = useAfter(SLIDE_TIME * slides, slides);
  const shows = wantsIt || (isTold && !tonight.isLoading);
  return (
    <main>
      <TopLine title={text.title} />
      <div class="page closing">
        {shows ? (
          <Night {...tonight} />
        ) : (
          <div class="paper stack centred">
            <h2>{text.onTv}</h2>
            <Button name="show-here" onClick={() => setWantsIt(true)}>
              {text.showHere}
            </Button>
          </div>
        )}
      </div>
      {shows && <Confetti />}
    </main>
  );
}

function Night({ games, finale }: ReturnType<typeof useTonight>) {
  const { you, isHost, send } = useRoom();
  const text = useText("finale");
  const isOwn = ({ person }: { person: number }) => you.people.includes(person);
  const own = finale?.guests.filter(isOwn) ?? [];
  const guests = finale?.guests.filter((guest) => !isOwn(guest)) ?? [];
  const moments = finale ? momentsOf(finale) : [];
  return (
    <>
      <RoomNotices />
      <h2 class="unseen">{text.awards}</h2>
      <div class="columns">
        {own.map((guest) => (
          <AwardCard key={guest.person} guest={guest} />
        ))}
        <ChampionCard />
        <Scoreboard />
      </div>
      <div class="row centred">
        <KeepsakeLink games={games} primary />
        <StandingsDownload />
        {isHost && (
          <>
            <Button name="reopen" onClick={() => send({ type: "close_evening", closed: false })}>
              {text.more}
            </Button>
            <AreYouSure
              name="new-evening"
              question={text.sureFresh}
              onSure={() => send({ type: "new_evening" })}
            >
              {text.fresh}
            </AreYouSure>
          </>
        )}
      </div>
      {guests.length > 0 && <h2>{text.awards}</h2>}
      <div class="finale-cards">
        {guests.map((guest) => (
          <AwardCard key={guest.person} guest={guest} />
        ))}
      </div>
      {moments.length > 0 && <h2>{text.moments}</h2>}
      <div class="finale-cards">
        {moments.map((moment) => (
          <MomentCard key={moment.memento} {...moment} />
        ))}
      </div>
      <p class="centred">{text.again}</p>
    </>
  );
}
