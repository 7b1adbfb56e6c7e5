import { useEffect, useState } from "preact/hooks";
import { classes } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useText } from "../ui/text";
import type { GameView } from "../wire.gen";
import { useRoom } from "./context";

const HURRY = 10;

/** The server keeps the time. This only counts on from what it last said. The host taps to pause. */
export function Countdown({ game }: { game: GameView }) {
  const { room, isHost, send } = useRoom();
  const text = useText("countdown");
  const [passed, setPassed] = useState({ game, seconds: 0 });
  useEffect(() => {
    if (room.paused || game.seconds == null) return;
    const began = performance.now();
    const tick = () => setPassed({ game, seconds: (performance.now() - began) / 1000 });
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, [game, room.paused]);
  if (game.seconds == null) return null;
  const left = Math.max(0, Math.ceil(game.seconds - (passed.game === game ? passed.seconds : 0)));
  const face = (
    <span
      class={classes("countdown", left <= HURRY && "hurry")}
      role="timer"
      aria-label={text.left({ count: left })}
    >
      {room.paused ? <Icon name="pause" /> : left}
    </span>
  );
  if (!isHost) return face;
  return (
    <button
      type="button"
      class="icon-button"
      name="pause"
      title={room.paused ? text.resume : text.pause}
      onClick={() => send({ type: "pause", paused: !room.paused })}
    >
      {face}
    </button>
  );
}
