import type { ButtonHTMLAttributes } from "preact";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
  hint: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  rules: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2C12.4 12.3 12 13 12 14.5M12 19v.1",
  cover: "M3 9c5 7 13 7 18 0M6 13l-2 3m8-1.5V18m6-5 2 3",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  home: "m3 12 9-8 9 8M6 10v10h12V10",
  loud: "M4 9h4l5-4v14l-5-4H4zM17 8c2 2 2 6 0 8",
  mute: "M4 9h4l5-4v14l-5-4H4zM17 9l5 6m0-6-5 6",
  voice: "M2 9h3l5-4v14l-5-4H2zM14 8h8M14 12h8M14 16h5",
  bot: "M5 9h14v11H5zM12 9V4M9 13v1m6-1v1M2 13v3m20-3v3",
  crown: "m3 8 5 4 4-7 4 7 5-4-2 11H5z",
  tables: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  pause: "M8 5v14M16 5v14",
  play: "M7 4v16l13-8z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, children, ...rest }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
      name={icon}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}
