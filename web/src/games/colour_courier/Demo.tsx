import { colourOf, Folk, type Mood } from "../../folk/Folk";
import { useText } from "../../ui/text";
import { useSteps } from "../../ui/timing";
import { Contents } from "./Detour";
import { art, House, Letter, Plot, Van } from "./pieces";
import { Swatch } from "./Swatch";

const COURIERS = ["fox", "whale", "frog"];

/** Yellow goes down the street. In each step, one courier thinks and then speaks. */
export function Demo({ step }: { step: number }) {
  const text = useText("colour-courier");
  const beat = useSteps(2, 900, step);
  const spoken = step + Math.min(beat, 1);
  const isOpen = step === 2 && beat === 2;
  const moodAt = (door: number): Mood =>
    isOpen ? "delighted" : door < spoken ? "done" : door === step ? "thinking" : "waiting";
  return (
    <div class="village acted" aria-hidden="true">
      <img class="backdrop" src={art("village")} alt="" />
      {step === 0 && beat < 2 ? (
        <div class="contents sheet">
          <Swatch colour="yellow" class="pop" />
        </div>
      ) : (
        <Contents chain={{ colour: "yellow", delivered: true }} isOpen={isOpen} />
      )}
      <div class="street" style={{ "--doors": COURIERS.length }}>
        {COURIERS.map((who, door) => {
          const clue = text.demoClues[door];
          return (
            <Plot key={who} door={door}>
              <House number={door} colour={colourOf(who)} lit={door === step} />
              <Folk who={who} mood={moodAt(door)} />
              {door < spoken &&
                (clue ? (
                  <Letter words={clue} />
                ) : (
                  <div class="letter">
                    <Swatch colour="yellow" />
                  </div>
                ))}
            </Plot>
          );
        })}
        <Van door={step} arrived={isOpen || undefined} />
      </div>
    </div>
  );
}
