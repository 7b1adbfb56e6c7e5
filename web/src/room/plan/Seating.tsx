import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Choose";
import { useText } from "../../ui/text";
import type { PlanView } from "../../wire.gen";
import { useRoom } from "../context";
import { Person } from "../Person";
import { useReplanning } from "./planning";
import { Tournament } from "./Tournament";

export function Seating({ plan }: { plan: PlanView }) {
  const { members, isHost, guideOf } = useRoom();
  const [text, change] = [useText("seating"), useReplanning()];
  const { max_players: most, cooperative } = guideOf(plan.game).info;
  const heads = members.filter((each) => each.sitting).length;
  const offersTables = isHost && heads > most && plan.rounds === 0;
  const offersTournament = plan.rounds > 0 || (isHost && !cooperative && heads > 1);
  const showsTables = plan.tables.length > 1 && plan.rounds === 0;
  if (!(offersTables || offersTournament || showsTables)) return null;
  return (
    <section class="paper stack">
      <h2>{text.title}</h2>
      {offersTables && (
        <Switch
          name="everyone"
          label={text.everyone}
          on={plan.everyone}
          onSwitch={(everyone) => change({ everyone })}
        />
      )}
      {offersTournament && <Tournament plan={plan} />}
      {showsTables && <Arrangement tables={plan.tables} most={most} />}
    </section>
  );
}

function Arrangement({ tables, most }: { tables: number[][]; most: number }) {
  const { isHost, send } = useRoom();
  const [text, { table: named }] = [useText("seating"), useText("tables")];
  const [lifted, lift] = useState<number | null>(null);
  const arrange = (changed: number[][]) => {
    lift(null);
    send({ type: "arrange", tables: changed });
  };
  const tap = (person: number) => {
    if (lifted === null || lifted === person) return lift(lifted === null ? person : null);
    const swapped = { [lifted]: person, [person]: lifted };
    arrange(tables.map((table) => table.map((each) => swapped[each] ?? each)));
  };
  const moveTo = (place: number, person: number) =>
    arrange(
      [...tables, []].map((table, at) => [
        ...table.filter((each) => each !== person),
        ...(at === place ? [person] : []),
      ]),
    );
  return (
    <>
      {isHost && <p class="soft">{text.help}</p>}
      {tables.map((table, place) => (
        <div key={place} class="row listed-table">
          <h3>{named({ place: place + 1 })}</h3>
          {table.map((person) =>
            isHost ? (
              <Button
                key={person}
                name={`seated-${person}`}
                aria-pressed={person === lifted}
                onClick={() => tap(person)}
              >
                <Person id={person} />
              </Button>
            ) : (
              <Person key={person} id={person} />
            ),
          )}
          {lifted !== null && table.length < most && !table.includes(lifted) && (
            <Button kind="quiet" name={`sit-at-${place + 1}`} onClick={() => moveTo(place, lifted)}>
              {text.here}
            </Button>
          )}
        </div>
      ))}
      {lifted !== null && (
        <Button kind="quiet" name="new-table" onClick={() => moveTo(tables.length, lifted)}>
          {text.newTable}
        </Button>
      )}
    </>
  );
}
