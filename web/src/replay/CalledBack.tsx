import type { Connection } from "../shell/connection";
import { Link } from "../shell/router";
import { heldConnection } from "../shell/visit";
import { useText } from "../ui/text";
import { useWatched } from "../ui/watched";

/** Calls a reader back to the room when a game needs them. */
export function CalledBack() {
  const connection = heldConnection();
  return connection ? <Banner connection={connection} /> : null;
}

function Banner({ connection }: { connection: Connection }) {
  const text = useText("calledBack");
  const { you } = useWatched(connection.snapshot);
  if (!you?.tables?.length) return null;
  return (
    <nav class="offline-banner" aria-live="polite">
      <Link to={`r/${connection.code}`} class="button primary">
        {text.back}
      </Link>
    </nav>
  );
}
