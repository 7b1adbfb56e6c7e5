import { useTable } from "../../ui/table";
import { useSteps } from "../../ui/timing";
import { OpenBook } from "./pieces";
import { Stories } from "./Stories";
import { useTheme } from "./theme";
import type { Seen, Story } from "./types.gen";

const LETTERS_TO_A_SPREAD = 1200;
const READING_TIME = 15_000;

/** All the stories on a TV. Nobody can scroll there, so if they are long, the pages turn. */
export function Contents() {
  const { view, place } = useTable<Seen>();
  const { stories } = view.table;
  const starts = spreadStarts(stories);
  const turns = useSteps(place === "tv" && starts.length > 1 ? Infinity : 0, READING_TIME);
  const spread = turns % starts.length;
  return (
    <OpenBook theme={useTheme()}>
      <Stories from={starts[spread]} to={starts[spread + 1]} />
    </OpenBook>
  );
}

function spreadStarts(stories: Story[]): number[] {
  const starts = [0];
  let letters = 0;
  for (const [index, { text }] of stories.entries()) {
    letters += text.length;
    if (index === 0 || letters <= LETTERS_TO_A_SPREAD) continue;
    starts.push(index);
    letters = text.length;
  }
  return starts;
}
