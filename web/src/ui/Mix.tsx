import type { Weighed } from "../wire.gen";
import { language, useLanguage } from "./language";

const SHOWN_MOVES = 6;

export function percent(share: number): string {
  return share.toLocaleString(language.value, { style: "percent" });
}

/** How often the expert plays each move. */
export function Mix({ mix, label }: { mix: Weighed[]; label: string }) {
  const spoken = useLanguage();
  if (mix.length === 0) return null;
  const rest = mix.slice(SHOWN_MOVES).reduce((sum, each) => sum + each.probability, 0);
  const bars = mix
    .slice(0, SHOWN_MOVES)
    .map((each) => [each.name[spoken], each.probability] as const);
  return (
    <div>
      <p class="soft">{label}</p>
      <ul class="mix">
        {[...bars, ...(rest ? [["…", rest] as const] : [])].map(([name, share]) => (
          <li key={name} style={{ "--share": `${100 * share}%` }}>
            <span>{name}</span> <b>{percent(share)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
