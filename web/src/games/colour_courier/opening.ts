import { useReveal } from "../../ui/reveal";
import { useTable } from "../../ui/table";
import { useText } from "./text";
import type { Seen } from "./types.gen";

/** Stages the new chains: the closed parcel, each clue, the guess, and last the colour inside. */
export function useOpening() {
  const { view, names } = useTable<Seen>();
  const text = useText();
  const { chains } = view.table;
  const fresh = view.options.together ? view.players : 1;
  // The opened parcel is held for a second step, before the next one takes its place.
  const stepsEach = view.players + 3;
  const reveal = useReveal(chains.length, fresh * stepsEach, { pace: 1700 });
  const index = chains.length - (reveal.running ? fresh - Math.floor(reveal.step / stepsEach) : 1);
  const shown = reveal.running ? reveal.step % stepsEach : stepsEach;
  const isOpen = shown > view.players;

  const say = (): string | false => {
    const chain = chains[index];
    if (!chain || shown === 0) return false;
    const [sent, guess] = [text.colours[chain.colour], text.colours[chain.guess]];
    if (isOpen) return chain.delivered ? text.arrived(sent) : text.strayed(sent, guess);
    const name = names[chain.route[shown - 1] ?? 0] ?? "";
    const clue = chain.clues[shown - 1];
    return clue ? text.wrote(name, clue) : text.guessed(name, guess);
  };
  return {
    reveal,
    opening: reveal.running ? { index, shown } : undefined,
    opened: chains.slice(0, isOpen ? index + 1 : index),
    said: say(),
  };
}
