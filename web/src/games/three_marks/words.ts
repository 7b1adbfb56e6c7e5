import { useTable } from "../../ui/table";
import type { Seen } from "./types.gen";

/** A card's word as this device shows it. Moves keep the word that the view has. */
export function useShownWord(): (word: string) => string {
  const { view, inOwnLanguage } = useTable<Seen>();
  const { typed, cards, turns } = view.table;
  const inPlay = [...typed, ...cards, ...turns.map((turn) => turn.word)];
  return (word) => {
    const shown = inOwnLanguage(word);
    // Beside a typed "Katze", "cat" stays as it is, or two cards would look the same.
    const taken = inPlay.some(
      (other) => other !== word && other.toLowerCase() === shown.toLowerCase(),
    );
    return taken ? word : shown;
  };
}
