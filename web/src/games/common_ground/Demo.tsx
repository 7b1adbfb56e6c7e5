import { Folk, type Mood } from "../../folk/Folk";
import { useText } from "../../ui/text";
import { useSteps } from "../../ui/timing";
import { Bowl } from "./Bowl";
import { art, Nouns, Placard, Place, Star } from "./pieces";

const DINERS = ["pig", "owl", "crocodile"];

/** Three fill the bowl and write a link, one after the other. The last two think alike. */
export function Demo({ step }: { step: number }) {
  const text = useText("common-ground");
  const beat = useSteps(3, step === 2 ? 550 : 750, step);
  const matched = step === 2 && beat === 3;
  const moodAt = (place: number): Mood =>
    matched ? "delighted" : place < beat ? "done" : step < 2 ? "thinking" : "waiting";
  const { nouns, links } = text.demo;
  return (
    <div class="kitchen acted" aria-hidden="true">
      <img class="backdrop" src={art("kitchen")} alt="" />
      {step === 0 ? (
        <div class="shelf-of-nouns filling">
          <Bowl count={4 * beat} filling />
        </div>
      ) : (
        <Nouns words={nouns}>{matched ? <Star alt="" /> : <Bowl count={10} />}</Nouns>
      )}
      <div class="diners" style={{ "--places": DINERS.length }}>
        {links.map(
          (link, place) =>
            (step === 2 ? !matched || place < 2 : step === 1 && place < beat) && (
              <Placard
                key={place}
                place={place}
                span={matched ? place + 1 : 1}
                word={step === 2 && place <= beat ? link : undefined}
              />
            ),
        )}
        {DINERS.map((who, place) => (
          <Place
            key={who}
            place={place}
            doing={place < beat ? step === 0 && "tossing" : step < 2 && "writing"}
          >
            <Folk who={who} mood={moodAt(place)} />
          </Place>
        ))}
      </div>
    </div>
  );
}
