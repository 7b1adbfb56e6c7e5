import { Folk, type Mood } from "../../folk/Folk";
import { classes } from "../../ui/Button";
import { useText } from "../../ui/text";
import { useSteps } from "../../ui/timing";
import { art, Campfire, CounterRow, Covers, OpenBook } from "./pieces";

const TELLERS = ["rabbit", "moose", "duck", "octopus"];

/** A theme is picked, three add a word each, and the fourth ends the sentence. */
export function Demo({ step }: { step: number }) {
  const { themes, words } = useText("one-more-word").demo;
  const beat = useSteps(3, 750, step);
  const said = step === 0 ? 0 : step === 1 ? beat : Math.min(3 + beat, words.length);
  const ended = said === words.length;
  const moodOf = (seat: number): Mood => {
    if (step === 0) return beat > 1 ? "done" : "thinking";
    if (ended) return "delighted";
    return seat === said ? "thinking" : seat < said ? "done" : "waiting";
  };
  const sitters = TELLERS.map((who, seat) => (
    <div key={who} class={classes("sitter", step > 0 && seat === said && "lit")}>
      <Folk who={who} mood={moodOf(seat)} />
    </div>
  ));
  return (
    <div class="glade acted" aria-hidden="true">
      <img class="backdrop" src={art("glade")} alt="" />
      {step === 0 ? (
        <Covers themes={themes} picked={beat > 1 ? 1 : undefined} />
      ) : (
        <OpenBook theme={themes[1] ?? ""} counters={<CounterRow taken={+(ended && beat > 1)} />}>
          <ol class="sentence">
            {words.slice(0, said).map((word, seat) => {
              const isUp = ended || seat === said - 1;
              return (
                <li key={`${word} ${isUp}`}>
                  <span class={classes("tile flip", isUp ? "face-up" : "face-down")}>
                    <Folk who={TELLERS[seat] ?? ""} class="token" still />
                    {isUp && word}
                  </span>
                </li>
              );
            })}
          </ol>
        </OpenBook>
      )}
      <Campfire sitters={sitters} />
    </div>
  );
}
