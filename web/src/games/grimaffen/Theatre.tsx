import type { Mood } from "../../folk/cast";
import { classes } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { Shrink } from "../../ui/Shrink";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { type Beat, useEnded, useOut } from "./beats";
import { Prop, usePropsReady } from "./Prop";
import type { Tile } from "./pieces";
import { Row } from "./Row";
import { Supply } from "./Supply";
import type { Seen } from "./types.gen";
import "./theatre.css";

/** With more people than this in the audience, each name goes under its character. */
const FEW = 4;
const BANANAS = [0, 2, 4];
const PROPS_OF_A_REVEAL = ["drummer", "cheer", "bananas", "oops", "peel"];

interface Props {
  beat: Beat;
  moods: Mood[];
}

/** The TV's board: the row on a vine, the performer in the spotlight, and the others watching. */
export function Theatre({ beat, moods }: Props) {
  const { view, names } = useTable<Seen>();
  const ended = useEnded(beat);
  usePropsReady(PROPS_OF_A_REVEAL);
  const performer = ended?.seat ?? view.table.performer ?? 0;
  const fate = beat === "outcome" && (ended?.correct ? "cheered" : "slipped");
  return (
    <Fit ratio={2.08} class="theatre">
      <Prop name="stage" class="boards" />
      <Prop name="spotlight" class="spotlight" />
      <Row beat={beat} />
      {ended || view.table.phase === "final" ? (
        <Prop name="drummer" class={classes("drummer", beat === "suspense" && "drumming")} />
      ) : (
        <Supply beat={beat} />
      )}
      <div key={performer} class={classes("performer", fate)}>
        <Token seat={performer} mood={moods[performer]} />
        {fate === "slipped" && <Prop name="peel" class="peel" />}
        {fate === "cheered" &&
          BANANAS.map((index) => (
            <i key={index} class="thrown" style={{ "--index": index }}>
              <Prop name="bananas" />
            </i>
          ))}
      </div>
      <Shrink class="plate billed" of={names[performer]}>
        <bdi>{names[performer]}</bdi>
      </Shrink>
      <Attraction beat={beat} />
      <Audience beat={beat} moods={moods} performer={performer} />
    </Fit>
  );
}

/** The one tile that matters now, or the verdict. */
function Attraction({ beat }: { beat: Beat }) {
  const { last, done, face_up: faceUp, phase } = useTable<Seen>().view.table;
  const ended = useEnded(beat);
  const text = useText("grimaffen");
  const { tiles } = useText("grimaffen");
  const motif = (tile: Tile, label: string) => (
    <Placard picture={tile} label={label} title={tiles[tile].name} note={tiles[tile].instruction} />
  );
  if (ended && beat === "outcome") {
    return ended.correct ? (
      <Placard picture="cheer" title={text.right} note={text.inARow({ count: ended.length })} />
    ) : (
      <Placard picture="oops" title={text.wrong} />
    );
  }
  if (last?.tile && (ended || done > 0))
    return motif(last.tile, text.tile({ tile: (last.position ?? 0) + 1 }));
  if (beat !== "turn") return <Placard title={ended ? text.drumRoll : text.nextMonkey} />;
  if (faceUp) return motif(faceUp, text.faceUp);
  if (phase === "final") return <Placard picture="crown" title={text.allDown} />;
  return <Placard picture="banana" title={text.freeChoice} />;
}

interface PlacardProps {
  picture?: string;
  label?: string;
  title: string;
  note?: string;
}

function Placard({ picture, label, title, note }: PlacardProps) {
  return (
    <>
      {picture ? (
        <Prop key={picture} name={picture} class="attraction" />
      ) : (
        <i class="attraction unknown" aria-hidden="true">
          ?
        </i>
      )}
      <div class="signpost">
        <Shrink of={`${label}${title}${note}`}>
          <small>{label}</small>
          <b>{title}</b>
          {note}
        </Shrink>
      </div>
    </>
  );
}

function Audience({ beat, moods, performer }: Props & { performer: number }) {
  const { names } = useTable();
  const text = useText("grimaffen");
  const out = useOut(beat);
  const seats = [...names.keys()].filter((seat) => seat !== performer);
  const few = seats.length <= FEW;
  return (
    <ul class={classes("audience", few && "few")} aria-label={text.audience}>
      {seats.map((seat) => (
        <li key={seat} class={classes(out.includes(seat) && "is-out")}>
          <span class="spectator">
            <Token seat={seat} mood={moods[seat]} />
            {out.includes(seat) && <Prop name="peel" class="peel drop" />}
          </span>
          <Shrink class="plate" of={`${names[seat]}${out.includes(seat)}`}>
            <bdi>{names[seat]}</bdi> {out.includes(seat) && <small>{text.out}</small>}
          </Shrink>
        </li>
      ))}
    </ul>
  );
}
