import type { Mood } from "../../folk/cast";
import { useMoods } from "../../ui/moods";
import { useReveal } from "../../ui/reveal";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Chain, Seen } from "./types.gen";

/** Time to read three words. Chains that open in a row get longer, since none of them stays up. */
const PACE = { alone: 750, together: 1400 };

/** Stages the new chains: the closed parcel, each clue, the guess, the colour, and the score. */
export function useOpening() {
  const { view, names } = useTable<Seen>();
  const text = useText("colour-courier");
  const onTv = useOnTv();
  const { chains } = view.table;
  const { together } = view.options;
  const fresh = together ? view.players : 1;
  const stepsEach = view.players + 3;
  const reveal = useReveal(chains.length, fresh * stepsEach, {
    pace: together ? PACE.together : PACE.alone,
  });
  const index = chains.length - (reveal.running ? fresh - Math.floor(reveal.step / stepsEach) : 1);
  const shown = reveal.running ? reveal.step % stepsEach : stepsEach;

  const say = (): string | false => {
    const chain = chains[index];
    if (!chain || shown === 0) return false;
    const [sent, guess] = [text.colours[chain.colour], text.colours[chain.guess]];
    if (shown > view.players)
      return chain.delivered ? text.arrived({ colour: sent }) : text.strayed({ sent, guess });
    const name = names[chain.route[shown - 1] ?? 0] ?? "";
    const clue = chain.clues[shown - 1];
    // On a TV, a headline for each clue would draw the eye away from the street.
    return clue ? !onTv && text.wrote({ name, clue }) : text.guessed({ name, colour: guess });
  };
  return {
    reveal,
    opening: reveal.running ? { index, shown } : undefined,
    opened: chains.slice(0, shown > view.players + 1 ? index + 1 : index),
    said: say(),
  };
}

/** The couriers' faces. They share a parcel's fate: nobody is singled out for a lost one. */
export function useFaces(chain: Chain | undefined, shown: number | undefined): Mood[] {
  const { view } = useTable<Seen>();
  const [journey, another] = view.table.journeys;
  return useMoods().map((usual, seat) => {
    if (!chain)
      return journey && !another && journey.route.indexOf(seat) < journey.step ? "done" : usual;
    if (shown === undefined && (view.result || usual === "thinking")) return usual;
    if (shown === undefined || shown > view.players)
      return chain.delivered ? "delighted" : "dismayed";
    return chain.route.indexOf(seat) < shown ? "done" : "waiting";
  });
}
