import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { lengthOf } from "./strokes";
import type { Seen, Turn } from "./types.gen";
import { useShownWord } from "./words";

export function useOutcome(): (turn: Turn) => string {
  const { names } = useTable();
  const text = useText("three-marks");
  const shown = useShownWord();
  return (turn) => {
    const [name, word] = [names[1 - turn.sender] ?? "", shown(turn.word)];
    if (turn.right) return text.found({ name, word });
    return text.missed({ name, word, guess: shown(turn.guess) });
  };
}

/** The top line and the news of a turn. A reveal has the top line to itself. */
export function useNarration(
  revealed: Turn | undefined,
  told: boolean,
): { prompt: string; news?: string | false; secret?: "prompt" | false } {
  const { view, names, myTurn, place } = useTable<Seen>();
  const { phase, clue, fouled, turns, own_word: word } = view.table;
  const text = useText("three-marks");
  const outcome = useOutcome();
  const shown = useShownWord();
  if (revealed) {
    if (!told)
      return {
        prompt: text.says({ name: names[1 - revealed.sender] ?? "", word: shown(revealed.guess) }),
      };
    return { prompt: (revealed.right ? text.right : text.wrong)({ word: shown(revealed.word) }) };
  }
  const acting = myTurn && place === "phone";
  const [sender, reader] = [names[view.table.sender] ?? "", names[view.table.reader] ?? ""];
  const last = turns.at(-1);
  if (phase === "choose") {
    const { choose, choosing } = view.options.pictures ? text.pictures : text;
    return {
      prompt: acting ? choose : choosing({ name: sender }),
      news: last && outcome(last),
    };
  }
  if (phase === "draw") {
    const prompt = acting ? text.draw({ word: shown(word ?? "") }) : text.drawing({ name: sender });
    return {
      prompt,
      secret: acting && "prompt",
      news: fouled.length > 0 && text.fouled({ name: reader }),
    };
  }
  return {
    prompt: acting ? text.guess({ name: sender }) : text.guessing({ name: reader }),
    news: place === "tv" && clue.length > 0 && text.unveils[clue.length - 1]?.({ name: sender }),
  };
}

/** The drawing that was found from the least, or else the simplest. Never one that is blanked. */
export function bestInShow(turns: Turn[]): Turn | undefined {
  const ink = ({ strokes }: Turn) => strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0);
  return turns
    .filter(({ strokes }) => strokes.length > 0)
    .sort(
      (one, other) =>
        Number(other.right) - Number(one.right) ||
        one.strokes.length - other.strokes.length ||
        ink(one) - ink(other),
    )[0];
}
