import { useEffect, useState } from "preact/hooks";
import { AreYouSure } from "../../ui/AreYouSure";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { useText } from "../../ui/text";
import { prefersStillness } from "../../ui/timing";
import { useRoom } from "../context";
import { RoomNotices } from "../RoomNotices";
import { Scoreboard } from "../Scoreboard";
import { TopLine } from "../TopLine";
import { AwardCard, ChampionCard, MomentCard, momentsOf } from "./Cards";
import { KeepsakeLink } from "./KeepsakeLink";
import { useTonight } from "./loading";
import { timeOnTv } from "./pace";

/** The finale on a phone. It lets a TV tell the night first. */
export function Closing() {
  const { room, you, isHost, send } = useRoom();
  const text = useText("finale");
  const { games, finale } = useTonight();
  const isOwn = ({ person }: { person: number }) => Number(you.people.includes(person));
  const guests = [...(finale?.guests ?? [])].sort((one, other) => isOwn(other) - isOwn(one));
  const moments = finale ? momentsOf(finale) : [];
  const [waits, setWaits] = useState(room.screen_on && !prefersStillness());
  useEffect(() => {
    const timer = setTimeout(() => setWaits(false), timeOnTv(finale));
    return () => clearTimeout(timer);
  }, [finale]);
  if (waits)
    return (
      <main>
        <TopLine title={text.title} />
        <div class="page closing">
          <div class="paper stack centred">
            <h2>{text.onTv}</h2>
            <Button name="show-here" onClick={() => setWaits(false)}>
              {text.showHere}
            </Button>
          </div>
        </div>
      </main>
    );
  return (
    <main>
      <TopLine title={text.title} />
      <div class="page closing">
        <RoomNotices />
        <div class="columns">
          <ChampionCard />
          <Scoreboard />
        </div>
        <div class="row centred">
          <KeepsakeLink games={games} primary />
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
      </div>
      <Confetti />
    </main>
  );
}
