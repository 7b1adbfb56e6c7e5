import { classes } from "./Button";
import { useTable } from "./table";

const SEATS = [
  ["#d9482b", "M12 2.5a9.5 9.5 0 1 0 .01 0z"],
  ["#2b6cb8", "M3.5 3.5h17v17h-17z"],
  ["#2f8a4c", "M12 2.5 22.5 21h-21z"],
  ["#d99a14", "M12 1.5 22.5 12 12 22.5 1.5 12z"],
  ["#8650b8", "m12 1.5 3.3 6.7 7.3 1.1-5.3 5.2 1.3 7.3-6.6-3.5-6.6 3.5 1.3-7.3L1.4 9.3l7.3-1.1z"],
  ["#148f94", "M7 3h10l5.2 9L17 21H7l-5.2-9z"],
  ["#d1508f", "M12 21.5C-5 10 5-3 12 6.5 19-3 29 10 12 21.5z"],
  ["#7a5a3a", "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z"],
] as const;

/** A seat's colour, and its shape as a path in a 24×24 box. */
export function seatStyle(seat: number): { colour: string; path: string } {
  const [colour, path] = SEATS[seat % SEATS.length] ?? SEATS[0];
  return { colour, path };
}

/** A seat's marker. It is as large as the text around it, unless its class says otherwise. */
export function Token({ seat, class: extra }: { seat: number; class?: string }) {
  const { colour, path } = seatStyle(seat);
  return (
    <svg class={classes("token", extra)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill={colour} />
    </svg>
  );
}

export function Name({ seat }: { seat: number }) {
  return (
    <span class="name">
      <Token seat={seat} />
      <bdi>{useTable().names[seat]}</bdi>
    </span>
  );
}
