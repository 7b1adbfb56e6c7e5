import { Button } from "../ui/Button";
import { Link } from "./router";
import { useShellText } from "./text";

/** A page that is loading, or with `problem`, one that will not. */
export function Waiting({ problem }: { problem?: string | Error }) {
  const text = useShellText();
  if (!problem) {
    return (
      <main class="door centred" aria-busy="true">
        <h1>{text.loading}</h1>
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
        {ownFault && <Button onClick={() => location.reload()}>{text.again}</Button>}
        <Link to="" class="button">
          {text.home}
        </Link>
      </div>
    </main>
  );
}
