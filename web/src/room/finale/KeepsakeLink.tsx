import { useText } from "../../ui/text";
import type { Played } from "../../wire.gen";
import { queryFor } from "./loading";

export function KeepsakeLink({ games, primary }: { games: Played[]; primary?: boolean }) {
  const text = useText("keepsakeLink");
  const [first] = games.filter((each) => each.link);
  if (!first) return null;
  const offset = -new Date(1000 * first.at).getTimezoneOffset();
  return (
    <a
      class={primary ? "button primary" : "button"}
      href={`api/keepsake?${queryFor(games)}&offset=${offset}`}
      download
    >
      {text.keepsake}
    </a>
  );
}
