import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { useDraft } from "../ui/drafts";
import { Form } from "../ui/Form";
import { TextMove } from "../ui/TextMove";
import { useTable } from "../ui/table";
import { useText } from "../ui/text";
import type { Input, Panels } from "../wire.gen";
import { useNaming } from "./naming";
import type { Picking } from "./picking";

/** What is under the thumb: fields, the moves that no piece makes, and the tap that confirms. */
export function Actions({ layout, picking }: { layout: Panels; picking: Picking }) {
  const { view } = useTable();
  const [text, named] = [useText("layout"), useNaming()];
  const faces = layout.panels.flatMap((panel) => panel.faces.map((face) => face.moves ?? []));
  const canTap = faces.some((moves) => moves.length > 0);
  // A move that no further tap could single out gets a button too.
  const isOutOfReach = (move: number) =>
    !faces.some((moves) => moves.includes(move) && picking.narrows(moves));
  const undecided = picking.moves.length > 1 ? picking.moves.filter(isOutOfReach) : [];
  const only = !canTap && layout.buttons.length === 1 ? layout.buttons[0] : undefined;
  const chosen = only ?? (picking.moves.length === 1 ? picking.moves[0] : undefined) ?? -1;
  const buttons = only === undefined ? [...undecided, ...layout.buttons] : [];
  // A tall layout pushes all this off a small phone.
  const due = layout.inputs.map((input) => input.type).join() + (chosen < 0 ? "" : chosen);
  useEffect(() => {
    if (due) document.querySelector(".laid-out .actions")?.scrollIntoView({ block: "nearest" });
  }, [due]);
  return (
    <>
      {layout.inputs.map((input) =>
        input.is_number ? (
          <NumberMove key={input.type} input={input} />
        ) : (
          <TextMove
            key={input.type}
            name={`entry-${input.type}`}
            label={named(input.label)}
            send={text.send}
            toMove={(typed) => ({ type: input.type, [input.field]: typed.trim() })}
          />
        ),
      )}
      {buttons.length > 0 && (
        <div class="row centred">
          {buttons.map((move) => (
            <Button
              key={move}
              name={`move-${move}`}
              aria-pressed={move === chosen}
              onClick={() => picking.tap(`move-${move}`, [move])}
            >
              {named(layout.labels[move] ?? "")}
            </Button>
          ))}
        </div>
      )}
      {(canTap || layout.buttons.length > 0) && (
        <Confirm move={view.legal_moves[chosen]} onPlayed={picking.clear}>
          {named(layout.labels[chosen] ?? (picking.moves.length > 1 ? text.pickMore : text.pick))}
        </Confirm>
      )}
    </>
  );
}

function NumberMove({ input: { type, field, label, numbers } }: { input: Input }) {
  const { play, moment } = useTable();
  const [text, named] = [useText("layout"), useNaming()];
  const name = `entry-${type}`;
  const [typed, setTyped] = useDraft(`${name} ${moment}`, String(numbers[0] ?? 0));
  const isNumber = /^-?\d{1,15}$/.test(typed.trim());
  const value = isNumber ? Number(typed) : 0;
  const isFree = numbers.length === 0;
  const less = isFree ? value - 1 : numbers.filter((each) => each < value).pop();
  const more = isFree ? value + 1 : numbers.find((each) => each > value);
  const step = (key: "less" | "more", sign: string, to?: number) => (
    <Button
      name={`${name}-${key}`}
      aria-label={text[key]}
      aria-disabled={to === undefined}
      onClick={() => to !== undefined && setTyped(String(to))}
    >
      {sign}
    </Button>
  );
  return (
    <Form class="number-move paper" onSubmit={() => isNumber && play({ type, [field]: value })}>
      <label for={name}>{named(label)}</label>
      {step("less", "−", less)}
      <span class="field">
        <input
          id={name}
          name={name}
          value={typed}
          inputMode="numeric"
          autocomplete="off"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </span>
      {step("more", "+", more)}
      <Button kind="primary" type="submit" name={`${name}-send`} disabled={!isNumber}>
        {text.send}
      </Button>
    </Form>
  );
}
