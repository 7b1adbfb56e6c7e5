import { useChoice } from "../../ui/drafts";

/** The cards, and also what the spaces are worth. */
export const ONE_TO_FOUR = [1, 2, 3, 4];

export interface Plan {
  /** The card at each space, so far. */
  cards: (number | null)[];
  /** Lays a card at the first free space, or takes it back. */
  toggle(card: number): void;
}

/** The order that this seat is laying. */
export function usePlan(): Plan {
  const [laid, lay] = useChoice<Plan["cards"]>();
  const cards = laid ?? ONE_TO_FOUR.map(() => null);
  const toggle = (card: number) => {
    const lying = cards.includes(card);
    const place = cards.indexOf(lying ? card : null);
    lay(cards.map((each, index) => (index !== place ? each : lying ? null : card)));
  };
  return { cards, toggle };
}
