import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { useTable } from "./table";

interface Props {
  /** The chosen move, or null while there is none. */
  move: unknown;
  name?: string;
  onPlayed?(): void;
  children: ComponentChildren;
}

/** The separate, deliberate tap that makes a move final. */
export function Confirm({ move, name = "confirm", onPlayed, children }: Props) {
  const { play, place } = useTable();
  if (place === "replay") return null;
  return (
    <Button
      kind="primary"
      name={name}
      disabled={!move}
      onClick={async () => (await play(move)) && onPlayed?.()}
    >
      {children}
    </Button>
  );
}
