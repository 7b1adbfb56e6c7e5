import { classes } from "../ui/Button";
import { percent } from "../ui/Mix";
import type { Decision } from "../wire.gen";

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 308, 10, 110];

interface Props {
  decisions: Decision[];
  /** The share of the win at the end, if the game is over. */
  outcome?: number;
  shown?: Decision;
  label: string;
}

/** One player's chance to win, before each of their moves. */
export function Graph({ decisions, outcome, shown, label }: Props) {
  const values = [
    ...decisions.map((each) => each.before),
    ...(outcome === undefined ? [] : [outcome]),
  ];
  const x = (index: number) => LEFT + ((RIGHT - LEFT) * index) / Math.max(1, values.length - 1);
  const y = (value: number) => BOTTOM - (BOTTOM - TOP) * value;
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  return (
    <svg
      class="graph"
      viewBox="0 0 320 120"
      role="img"
      aria-label={`${label}: ${values.map(percent).join(", ")}`}
    >
      {[0, 0.5, 1].map((level) => (
        <g key={level}>
          <path d={`M${LEFT} ${y(level)}H${RIGHT}`} />
          <text x={LEFT - 8} y={y(level) + 4}>
            {percent(level)}
          </text>
        </g>
      ))}
      <polygon points={`${LEFT},${BOTTOM} ${line} ${x(values.length - 1)},${BOTTOM}`} />
      <polyline points={line} />
      {values.map((value, index) => {
        const decision = decisions[index];
        const radius = decision && decision === shown ? 7 : 4;
        return (
          <circle
            key={index}
            class={classes(decision?.verdict, decision?.exact === false && "estimate")}
            cx={x(index)}
            cy={y(value)}
            r={radius}
          />
        );
      })}
    </svg>
  );
}
