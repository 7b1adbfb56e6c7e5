import type { ComponentChildren } from "preact";
import { classes } from "../ui/Button";
import { Fit } from "../ui/Fit";
import { Grid } from "../ui/Grid";
import { Pick } from "../ui/Pick";
import type { Reveal } from "../ui/reveal";
import { Name, Token, useSeatColours } from "../ui/Token";
import { useTable } from "../ui/table";
import { useText } from "../ui/text";
import type { Face, Panel } from "../wire.gen";
import { lettersAcross, widthOf } from "./lettering";
import { useNaming } from "./naming";
import type { Picking } from "./picking";

/** More counters than this are shown as a number alone. */
const MOST_DISCS = 24;
/** So many letters fit across an upright card or a square, and across the widest card. */
const [FEW_LETTERS, MOST_LETTERS] = [5, 16];

interface Props {
  panel: Panel;
  /** Its place in the layout, which names its controls. */
  at: number;
  picking: Picking;
  reveal: Reveal;
}

export function Part(props: Props) {
  const { kind, label, faces } = props.panel;
  const named = useNaming();
  if (kind === "grid") return <Squares {...props} />;
  if (kind === "note") return <p class="panel panel-note sheet">{named(label)}</p>;
  const Content = { cards: Cards, counters: Counters, track: Track, reveal: Choices }[kind];
  const isTitled = label && (kind !== "reveal" || faces.length > 0);
  return (
    <div class={classes("panel sheet", `panel-${kind}`)}>
      {isTitled && <h2>{named(label)}</h2>}
      <Content {...props} />
    </div>
  );
}

function Squares({ panel: { label, faces, count: columns }, at, picking }: Props) {
  const [named, describe] = [useNaming(), useDescription()];
  const rows = faces.length / columns;
  const nameOf = ([row, column]: number[]) => `cell${at}-${row}-${column}`;
  const faceAt = ([row = 0, column = 0]: number[]) => faces[row * columns + column] as Face;
  return (
    <Fit ratio={columns / rows} class="tray">
      <Grid
        size={columns}
        rows={rows}
        name={`cell${at}`}
        label={named(label)}
        onPick={(cell) => picking.tap(nameOf(cell), faceAt(cell).moves ?? [])}
        square={(cell) => {
          const face = faceAt(cell);
          const moves = face.moves ?? [];
          return {
            label: describe(face),
            enabled: moves.length > 0,
            chosen: moves.length > 0 ? picking.taps.includes(nameOf(cell)) : undefined,
            content: <Look face={face} shape="square" picking={picking} />,
          };
        }}
      />
    </Fit>
  );
}

/** Cards with words on them grow wider, all alike, so that the words stay legible. */
function Row({ faces, children }: { faces: Face[]; children: ComponentChildren[] }) {
  const named = useNaming();
  const letters = Math.max(0, ...faces.map((face) => lettersAcross(named(face.text))));
  return (
    <ul
      class={classes("pieces", children.length > 5 && "many", letters > FEW_LETTERS && "wordy")}
      style={{ "--widest": Math.min(letters, MOST_LETTERS) }}
    >
      {children}
    </ul>
  );
}

function Cards({ panel, at, picking }: Props) {
  return (
    <Row faces={panel.faces}>
      {panel.faces.map((face, index) => (
        <li key={index}>
          <Tappable face={face} name={`piece${at}-${index}`} picking={picking}>
            <Look face={face} shape="card" picking={picking} />
          </Tappable>
        </li>
      ))}
    </Row>
  );
}

function Counters({ panel: { faces, count, label }, at, picking }: Props) {
  const face = faces[0] as Face;
  const colour = useSeatColours()[face.seat ?? -1];
  const discs = count > MOST_DISCS ? 0 : Math.max(0, count);
  return (
    <Tappable face={face} name={`piece${at}-0`} picking={picking} label={label}>
      <span class={classes("heap", face.moves && "open")} style={{ "--seat": colour }}>
        {face.seat != null && <Token seat={face.seat} />}
        <b key={count} class="pop">
          {count}
        </b>
        <span class="discs">
          {Array.from({ length: discs }, (_, index) => (
            <i key={index} class="drop" />
          ))}
        </span>
      </span>
    </Tappable>
  );
}

function Track({ panel: { faces, pawns }, at, picking }: Props) {
  const { names } = useTable();
  return (
    <ol class="pieces">
      {faces.map((face, index) => {
        const here = [...pawns.keys()].filter((seat) => pawns[seat] === index);
        const label = here.map((seat) => names[seat]).join(", ");
        return (
          <li key={index}>
            <Tappable face={face} name={`piece${at}-${index}`} picking={picking} label={label}>
              <Look face={face} shape="space" picking={picking} />
              <span class={classes("pawns", here.length > 2 && "many")}>
                {here.map((seat) => (
                  <Token key={seat} seat={seat} class="drop" />
                ))}
              </span>
            </Tappable>
          </li>
        );
      })}
    </ol>
  );
}

/** A card for each seat. Before the first reveal, those who have chosen have one face down. */
function Choices({ panel: { faces }, picking, reveal }: Props) {
  const { view, names } = useTable();
  const describe = useDescription();
  return (
    <Row faces={faces}>
      {names.map((_, seat) => {
        const shown = faces[seat];
        const isDown = shown ? reveal.step <= seat : !view.to_act.includes(seat);
        const marked = shown?.marked && reveal.step >= names.length;
        const face = isDown ? { text: "", face_down: true } : { text: "", ...shown, marked };
        return (
          <li key={seat} class={classes(!(shown || isDown) && "vacant")}>
            <span role="img" aria-label={describe({ ...face, seat: null })}>
              <Look key={isDown} face={{ ...face, seat }} shape="card" picking={picking} />
            </span>
            <Name seat={seat} />
          </li>
        );
      })}
    </Row>
  );
}

interface TappableProps {
  face: Face;
  name: string;
  picking: Picking;
  /** Said after what is on it. */
  label?: string;
  children: ComponentChildren;
}

function Tappable({ face, name, picking, label = "", children }: TappableProps) {
  const said = [useDescription()(face), useNaming()(label)].filter(Boolean).join(", ");
  const { moves } = face;
  return moves ? (
    <Pick
      name={name}
      label={said}
      chosen={picking.taps.includes(name)}
      onClick={() => picking.tap(name, moves)}
    >
      {children}
    </Pick>
  ) : (
    <span class="pick" role="img" aria-label={said}>
      {children}
    </span>
  );
}

interface LookProps {
  face: Face;
  shape: "square" | "card" | "space";
  picking: Picking;
}

function Look({ face: { text, seat, moves, marked, face_down }, shape, picking }: LookProps) {
  const written = useNaming()(text);
  const words = written.split(" ");
  const isOneLine = shape !== "card" && widthOf(written) <= FEW_LETTERS;
  const isOpen = moves && (picking.moves.length < 2 || picking.narrows(moves));
  return (
    <span
      class={classes(
        `piece piece-${shape}`,
        isOpen && "open",
        marked && "lit",
        face_down && "down",
        seat != null && "owned",
        !written && "wordless",
        shape === "card" && words.length === 2 && "stacked",
      )}
      style={{
        "--seat": useSeatColours()[seat ?? -1],
        "--letters": isOneLine ? Math.max(1, widthOf(written)) : lettersAcross(written),
      }}
    >
      {seat != null && <Token key={seat} seat={seat} class={shape === "square" ? "drop" : ""} />}
      {written && <bdi>{words.length === 2 ? words.join("\n") : written}</bdi>}
    </span>
  );
}

/** What is on a piece, for a screen reader. */
function useDescription(): (face: Face) => string {
  const { names } = useTable();
  const [text, named] = [useText("layout"), useNaming()];
  return (face) => {
    const what = face.face_down ? text.faceDown : named(face.text);
    const said = [names[face.seat ?? -1], what].filter(Boolean).join(", ") || text.empty;
    return face.marked ? `${said}, ${text.marked}` : said;
  };
}
