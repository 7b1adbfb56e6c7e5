import { Art } from "../../ui/Art";
import { Token, useSeatColours } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { House, Plot } from "./pieces";
import type { Journey, Seen } from "./types.gen";

/** The stop that the parcels have reached. Those that travel together move on together. */
export function legOf(journeys: Journey[]): number {
  return Math.min(...journeys.map(({ step }) => step));
}

/** The street in small, for a phone, with the parcel at the door of whoever has it. */
export function Road() {
  const { view, names } = useTable<Seen>();
  const text = useText("colour-courier");
  const colours = useSeatColours();
  const { journeys } = view.table;
  const [first] = journeys;
  if (!first) return null;
  const leg = legOf(journeys);
  const holders = journeys.map(({ route }) => route[leg] ?? 0);
  const named = holders.map((seat) => names[seat] ?? "");
  return (
    <div
      class="road sheet"
      role="img"
      aria-label={text.road({ stop: leg + 1, stops: view.players, holders: named })}
      style={{ "--doors": view.players }}
    >
      {first.route.map((seat, door) => (
        <Plot key={seat} door={door}>
          <House number={seat} colour={colours[seat]} lit={view.to_act.includes(seat)} />
          <Token seat={seat} />
        </Plot>
      ))}
      {holders.map((seat, parcel) => (
        <Plot key={`parcel ${parcel}`} door={first.route.indexOf(seat)}>
          <Art name="parcel" />
        </Plot>
      ))}
    </div>
  );
}
