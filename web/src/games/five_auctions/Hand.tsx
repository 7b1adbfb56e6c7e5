import { classes } from "../../ui/Button";
import { useText } from "../../ui/text";
import { Picture } from "./Picture";

/** Seeds in a sunflower lie at this angle to each other, and so fill a palm evenly. */
const GOLDEN_ANGLE = 2.39996;

export interface Holding {
  /** An idle hand is one that has yet to bid, seen from across the table. */
  hand: "idle" | "open" | "closed" | "shaken";
  /** The counters in the hand, if the viewer may know them. */
  bid?: number;
  purse: number;
  won?: boolean;
  /** The bid is only the coach's example. */
  imagined?: boolean;
  /** The coach points at the purse, which has to last. */
  lasts?: boolean;
}

/** A bidder's glove. Its width is the CSS variable `--hand`. */
export function Hand({ hand, bid, won, imagined }: Holding) {
  const text = useText("five-auctions");
  const closed = hand === "closed" || hand === "shaken";
  const count = closed ? 0 : (bid ?? 0);
  const spread = Math.min(0.085, 0.22 / Math.sqrt(count));
  return (
    <div
      class={classes("hand", hand, won && "won", imagined && "imagined")}
      style={{ "--spread": spread }}
      role="img"
      aria-label={bid === undefined ? text[closed ? "fist" : "noBid"] : text.hand({ count: bid })}
    >
      <Picture name={closed ? "fist" : "palm"} class="glove" />
      {Array.from({ length: count }, (_, index) => {
        const radius = count > 1 ? spread * Math.sqrt(index + 0.5) : 0;
        const [x, y] = [Math.cos, Math.sin].map((axis) => radius * axis(index * GOLDEN_ANGLE));
        return (
          <span key={index} class="held" style={{ "--x": x, "--y": y }}>
            <Picture name="pebble" class="drop" />
          </span>
        );
      })}
      {bid !== undefined && <b class="count pop">{imagined ? `${bid}?` : bid}</b>}
    </div>
  );
}

export function Purse({ purse, lasts }: Holding) {
  const text = useText("five-auctions");
  return (
    <div
      class={classes("purse", lasts && "pointed")}
      role="img"
      aria-label={text.purse({ count: purse })}
    >
      <b>{purse}</b>
      <span>
        {Array.from({ length: purse }, (_, index) => (
          <Picture key={index} name="pebble" />
        ))}
      </span>
    </div>
  );
}
