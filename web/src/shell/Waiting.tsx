import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { useText } from "../ui/text";
import { useReadAloud } from "../ui/voice";
import { Link } from "./router";

interface Props {
  title?: string;
  problem?: string | Error;
  children?: ComponentChildren;
}

/** A page that is loading, or with `problem`, one that will not. */
export function Waiting({ title, problem, children }: Props) {
  const text = useText("shell");
  useReadAloud(title);
  if (!problem) {
    return (
      <main class="door centred" aria-busy={!title}>
        <div class="stack" role="status">
          <h1>{title ?? text.loading}</h1>
          {children}
        </div>
      </main>
    );
  }
  const ownFault = problem instanceof TypeError;
  return (
    <main class="door">
      <div class="paper stack">
        <h1>{text.sorry}</h1>
        <p role="alert">
          {ownFault ? text.notLoaded : problem instanceof Error ? problem.message : problem}
        </p>
        {children}
        {ownFault && <Button onClick={() => location.reload()}>{text.again}</Button>}
        <Link to="" class="button">
          {text.home}
        </Link>
      </div>
    </main>
  );
}
