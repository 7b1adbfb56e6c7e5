import { BOTS, Folk, PEOPLE } from "../folk/Folk";
import { Pick } from "../ui/Pick";
import { useText } from "../ui/text";
import { useReadAloud } from "../ui/voice";
import type { PersonView } from "../wire.gen";
import { useRoom } from "./context";

/** A person's character, and those that they could take instead. */
export function Wardrobe({ person }: { person: PersonView }) {
  const { members, send } = useRoom();
  const names: Record<string, string> = useText("folk");
  useReadAloud(names[person.figure]);
  const cast = person.level ? BOTS : PEOPLE;
  const wearers = (figure: string) => members.filter((each) => each.figure === figure).length;
  const fewest = Math.min(...cast.map(wearers));
  return (
    <fieldset class="wardrobe">
      <legend>{useText("wardrobe").title}</legend>
      {cast.map((figure) => {
        const isOwn = figure === person.figure;
        return (
          <Pick
            key={figure}
            name={figure}
            label={names[figure] ?? figure}
            chosen={isOwn}
            disabled={!isOwn && wearers(figure) > fewest}
            onClick={() => send({ type: "dress", person: person.id, figure })}
          >
            <Folk who={figure} mood={isOwn ? "delighted" : "waiting"} still={!isOwn} />
          </Pick>
        );
      })}
    </fieldset>
  );
}
