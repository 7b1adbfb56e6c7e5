import { classes } from "../../ui/Button";
import { Pick } from "../../ui/Pick";
import { useText } from "../../ui/text";
import { art } from "./pieces";
import type { Chain } from "./types.gen";

export type Colour = Chain["colour"];

/** A colour never appears without its pattern and its name. */
export function Swatch({ colour, class: extra }: { colour: Colour; class?: string }) {
  return (
    <span class={classes("swatch", extra)}>
      <img class="art" src={art(`swatch-${colour}`)} alt="" draggable={false} />
      <b>{useText("colour-courier").colours[colour]}</b>
    </span>
  );
}

interface Props {
  colours: Colour[];
  chosen?: (Colour | null)[];
  /** Without it, the colours are only on show. */
  onPick?(colour: Colour): void;
}

export function Swatches({ colours, chosen = [], onPick }: Props) {
  const text = useText("colour-courier");
  return (
    <ul class={classes("swatches", onPick && "to-pick")} aria-label={text.theColours}>
      {colours.map((colour) => (
        <li key={colour}>
          {onPick ? (
            <Pick
              name={`colour-${colour}`}
              label={text.colours[colour]}
              chosen={chosen.includes(colour)}
              onClick={() => onPick(colour)}
            >
              <Swatch colour={colour} class="sheet" />
            </Pick>
          ) : (
            <Swatch colour={colour} class="sheet" />
          )}
        </li>
      ))}
    </ul>
  );
}
