import type { Weighed } from "../wire.gen";
import { locale, said } from "./language";

const SHOWN_MOVES = 6;

/** Rounding never makes a chance look certain, or look like none. */
export function percent(share: number): string {
  const shown = share > 1e-9 && share < 1 - 1e-9 ? Math.min(0.99, Math.max(0.01, share)) : share;
  return shown.toLocaleString(locale(), { style: "percent" });
}

/** How often the expert plays each move, where there is more than one. */
export function Mix({ mix, label }: { mix: Weighed[]; label: string }) {
  if (mix.length < 2) return null;
  const rest = mix.slice(SHOWN_MOVES).reduce((sum, each) => sum + each.probability, 0);
  const bars = mix
    .slice(0, SHOWN_MOVES)
    .map((each) => [said(each.name), each.probability] as const);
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
