import type { Mood } from "../../folk/cast";
import { classes } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Fit } from "../../ui/Fit";
import { Pick } from "../../ui/Pick";
import { Token } from "../../ui/Token";
import { useMark, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Picture } from "./Picture";
import { ONE_TO_FOUR, type Plan } from "./plan";
import { haulOf, total } from "./raid";
import type { Reveal, Seen } from "./types.gen";

interface Props {
  /** The spaces of the round on show that have been turned over. None while plans are made. */
  turned?: Reveal[];
  plan: Plan;
  moods: Mood[];
}

/** The row of four spaces, with the viewer's cards below it and the other's above. */
export function Spaces({ turned, plan, moods }: Props) {
  const { view, names, suggested } = useTable<Seen>();
  const text = useText("tiny-plan");
  const named = useMark("spaces")?.numbers ?? [];
  const near = view.seat ?? 0;
  const side = (seat: number) => {
    const won = haulOf(turned ?? [], seat);
    return (
      <p class="side">
        <span class="name">
          <Token seat={seat} mood={moods[seat]} />
          <bdi>{names[seat]}</bdi>
        </span>
        {won.length > 0 && <b>{sum(won)}</b>}
      </p>
    );
  };
  return (
    <Fit ratio={100 / 82} class="sheet">
      {side(1 - near)}
      <ol class="spaces" aria-label={text.spaces}>
        {ONE_TO_FOUR.map((space, index) => {
          const reveal = turned?.[index];
          const owner = reveal?.owner ?? null;
          const advised = !turned && suggested?.order[index];
          const slot = (seat: number) => (
            <div class={classes("slot", reveal && (owner === seat ? "won" : "lost"))}>
              {turned ? (
                <>
                  <span class="unseen">{names[seat]}</span>
                  <Card seat={seat} value={reveal?.cards[seat] ?? null} />
                </>
              ) : (
                <Laid seat={seat} index={index} plan={plan} />
              )}
            </div>
          );
          return (
            <li key={space} class={classes(!turned && named.includes(space) && "pointed")}>
              <div
                class={classes(
                  "stake",
                  reveal && (owner === null ? "unclaimed" : owner === near ? "near" : "far"),
                )}
                role="img"
                aria-label={
                  reveal && (names[owner ?? -1] ?? text.nobody)
                    ? text.spaceOf({
                        count: space,
                        name: reveal && (names[owner ?? -1] ?? text.nobody),
                      })
                    : text.space({ count: space })
                }
              >
                <Picture name={reveal && owner === null ? "mouse" : `cake-${space}`} />
                <b class="worth">{space}</b>
                {owner !== null && <Token seat={owner} class="pop" />}
              </div>
              {slot(1 - near)}
              {slot(near)}
              {advised && (
                <b class="suggested pop" role="img" aria-label={text.advised({ card: advised })}>
                  ★{advised}
                </b>
              )}
            </li>
          );
        })}
      </ol>
      {side(near)}
    </Fit>
  );
}

function sum(points: number[]): string {
  return points.length > 1 ? `${points.join(" + ")} = ${total(points)}` : `+${total(points)}`;
}

/** What lies at a space before the reveal. Only the viewer's own card shows its face. */
function Laid({ seat, index, plan }: { seat: number; index: number; plan: Plan }) {
  const { view, myTurn, played } = useTable<Seen>();
  const text = useText("tiny-plan");
  const own = seat === view.seat;
  const supposed = useMark("reply")?.numbers?.[index];
  if (supposed && !own) return <Card seat={seat} value={supposed} class="supposed" />;
  const locked = own ? (view.table.own_order ?? played?.order) : null;
  if (locked || !view.to_act.includes(seat)) {
    return <Card seat={seat} value={locked?.[index] ?? null} class="drop" />;
  }
  const card = own && myTurn && plan.cards[index];
  if (!card) {
    return <span class={classes("gap", own && plan.cards.indexOf(null) === index && "next")} />;
  }
  // The same card in the hand does this for the keyboard, and stays in place to keep the focus.
  return (
    <Pick
      name={`space-${index + 1}`}
      class="drop"
      label={text.takeBack({ card, space: index + 1 })}
      tabIndex={-1}
      onClick={() => plan.toggle(card)}
    >
      <Card seat={seat} value={card} />
    </Pick>
  );
}
