import type { ComponentChildren } from "preact";
import type { Mood } from "../../folk/cast";
import { classes } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { Shrink } from "../../ui/Shrink";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Pips } from "./Progress";
import { Prop } from "./Scenery";
import type { Seen, Turn } from "./types.gen";
import "./studio.css";

interface Props {
  /** Who stands on the left. The two change places when this changes. */
  artist: number;
  moods: Mood[];
  /** What the one on the left is at. While the bank is written, neither has a role. */
  work: "writing" | "showing" | "sketching";
  children: ComponentChildren;
}

/** The TV's board: the pair, on either side of what they are working on. */
export function Studio({ artist, moods, work, children }: Props) {
  const { names } = useTable();
  return (
    <Fit ratio={2.08} class={`studio ${work}`}>
      {children}
      {names.map((name, seat) => (
        <div key={seat} class={classes("sitter", seat === artist ? "artist" : "critic")}>
          <div class="figure">
            <Token seat={seat} mood={moods[seat]} />
            <Prop
              name={work === "writing" ? "pencil" : seat === artist ? "palette" : "magnifier"}
              class={classes("tool", moods[seat] === "thinking" && "in-use")}
            />
          </div>
          <Shrink class={classes("plate", moods[seat] === "thinking" && "due")} of={name}>
            <bdi>{name}</bdi>
          </Shrink>
        </div>
      ))}
    </Fit>
  );
}

/** The eight turns on a washing line, and the pair's points on a rosette. */
export function Standing({ settled }: { settled: Turn[] }) {
  const { best } = useTable<Seen>();
  const text = useText("three-marks");
  const score = settled.filter((turn) => turn.right).length;
  return (
    <>
      <Pips settled={settled} />
      <div
        key={score}
        class="prize pop"
        role="img"
        aria-label={
          best === null ? text.points({ count: score }) : text.pointsAndBest({ count: score, best })
        }
      >
        <Prop name="rosette" />
        <b>{score}</b>
        {best !== null && <small>{text.best({ best })}</small>}
      </div>
    </>
  );
}
