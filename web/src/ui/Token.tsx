import { colourOf, Folk, type Mood } from "../folk/Folk";
import { classes } from "./Button";
import { useTable } from "./table";

const FEW = 4;

/** Each seat's colour, which is its character's. It is for fills, and too pale or dark for text. */
export function useSeatColours(): string[] {
  return useTable().figures.map(colourOf);
}

interface Props {
  seat: number;
  /** With one, the character moves. */
  mood?: Mood;
  class?: string;
}

/** A seat's character. It is as large as the text around it, unless its class says otherwise. */
export function Token({ seat, mood, class: extra }: Props) {
  const { figures, place } = useTable();
  // In a crowd every face shows its mood, but only a few move, which spares a weak TV.
  const rests = figures.length > FEW && seat % 3 > 0 && mood !== "thinking" && mood !== "dismayed";
  const still = !mood || place === "glance" || rests;
  return (
    <Folk who={figures[seat] ?? ""} mood={mood} still={still} class={classes("token", extra)} />
  );
}

export function Name({ seat }: { seat: number }) {
  return (
    <span class="name">
      <Token seat={seat} />
      <bdi>{useTable().names[seat]}</bdi>
    </span>
  );
}
