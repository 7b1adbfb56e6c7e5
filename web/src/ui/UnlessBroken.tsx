import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";

interface Props {
  /** When this changes, the children get another try. */
  of?: unknown;
  instead: ComponentChildren;
  children: ComponentChildren;
}

/** Keeps a fault in a game's screen from blanking the page. The browser's console still gets it. */
export function UnlessBroken({ of, instead, children }: Props) {
  const [fault, retry] = useErrorBoundary((error) => {
    setTimeout(() => {
      throw error;
    });
  });
  useEffect(() => () => retry(), [of]);
  return <>{fault ? instead : children}</>;
}
