import { useEffect } from "preact/hooks";
import { sound } from "../sound";
import { classes } from "./Button";
import { Icon } from "./Icon";
import { Token } from "./Token";
import { useFrame, useTable } from "./table";
import { useText } from "./text";
import { prefersStillness, useSteps } from "./timing";
import "./podium.css";

const PLACE_PACE = 800;
/** How many fit on a TV's podium. Those who share a place all stand on it, or none does. */
const STANDING_ROOM = 4;
/** How many letters fit across a step, and the most that a name is made smaller for. */
const LETTERS = { fit: 7, most: 12 };
const COUNTING = { steps: 12, pace: 50 };

/** A game's ending: the places from last to first, or the group and its best moment. */
export function Podium({ highlight }: { highlight?: string | false }) {
  return useFrame().cooperative ? <Team highlight={highlight} /> : <Places />;
}

function Places() {
  const { view, names } = useTable();
  const { places = [], points = [] } = useFrame();
  const text = useText("podium");
  const held = [...new Set(places)].sort((one, other) => other - one);
  const step = useSteps(held.length - 1, PLACE_PACE);
  const reached = prefersStillness() ? 1 : (held[step] ?? 1);
  useEffect(() => sound(reached === 1 ? "land" : "reveal"), [reached]);
  const seats = [...places.keys()].sort((one, other) => (places[one] ?? 0) - (places[other] ?? 0));
  // Where a score only says who has won, the places say it better.
  const scores = view.result?.scores.some((score) => score > 1) ? view.result.scores : undefined;
  return (
    <ol class="podium" aria-label={text.podium}>
      {seats.map((seat) => {
        const place = places[seat] ?? 1;
        const isUp = place >= reached;
        const stands = place <= 3 && places.filter((each) => each <= place).length <= STANDING_ROOM;
        return (
          <li key={seat} class={classes(`place-${place}`, stands && "stands", isUp && "up")}>
            <span class="podium-medal" role="img" aria-label={text.place({ place })}>
              {place}
            </span>
            <Token seat={seat} mood={place === 1 ? "delighted" : "waiting"} />
            {place === 1 && <Icon name="crown" />}
            <span class="podium-who">
              <Unbroken name={names[seat] ?? ""} />
              {points[seat] !== undefined && <small>{text.points({ points: points[seat] })}</small>}
            </span>
            {scores && <CountUp to={scores[seat] ?? 0} running={isUp} />}
          </li>
        );
      })}
    </ol>
  );
}

/** A name with a long word in it is set smaller, so that it fits its step whole. */
function Unbroken({ name }: { name: string }) {
  const longest = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  const scale = Math.min(1, LETTERS.fit / Math.min(longest, LETTERS.most));
  return <bdi style={{ "--name-scale": scale }}>{name}</bdi>;
}

function CountUp({ to, running = true }: { to: number; running?: boolean }) {
  const step = useSteps(running ? COUNTING.steps : 0, COUNTING.pace);
  const shown = prefersStillness() ? to : Math.round((to * step) / COUNTING.steps);
  return <b class="podium-count">{shown}</b>;
}

function Team({ highlight }: { highlight?: string | false }) {
  const { view, names } = useTable();
  const text = useText("podium");
  const madeIt = view.result?.winners.length !== 0;
  return (
    <section class={classes("curtain-call paper", names.length > 3 && "in-fours")}>
      <h2>{madeIt ? text.team : text.again}</h2>
      <ul>
        {names.map((name, seat) => (
          <li key={seat} class="pop" style={{ animationDelay: `${seat * 0.12}s` }}>
            <Token seat={seat} mood={madeIt ? "delighted" : "waiting"} />
            <Unbroken name={name} />
          </li>
        ))}
      </ul>
      {highlight && (
        <p>
          <b>{text.highlight}</b> {highlight}
        </p>
      )}
    </section>
  );
}
