import { useText, withColon } from "../ui/text";
import type { GameGuide } from "../wire.gen";
import type { Notes } from "./notes";

interface Props {
  guide: GameGuide;
  options: unknown;
  notes: Notes;
}

/** The game's name, and all in which this game of it differed from the printed one. */
export function Terms({ guide, options, notes }: Props) {
  const text = useText("replay");
  const varied = guide.variations.flatMap(({ name, label, kind, choices, default: printed }) => {
    const value = (options as Record<string, unknown>)[name] ?? printed;
    if (value === printed) return [];
    if (kind === "switch") return value ? label : `${withColon(label)} ${text.off}`;
    return `${withColon(label)} ${choices.find(([each]) => each === value)?.[1] ?? value}`;
  });
  const terms = [
    ...(varied.length > 0 ? varied : [text.usualRules]),
    notes.timer && text.timer({ seconds: notes.timer }),
    notes.practice && text.practice,
  ];
  return (
    <p class="paper terms">
      <b>{guide.name}</b> · {terms.filter(Boolean).join(" · ")}
    </p>
  );
}
