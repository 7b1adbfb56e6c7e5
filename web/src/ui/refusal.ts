import { useLanguage } from "./language";
import { useLoaded } from "./loaded";
import { useTable } from "./table";

/** Why the server would refuse this move, once it has said. A late answer about another is lost. */
export function useRefusal(move: unknown): string | undefined {
  const { check } = useTable();
  const key = `${useLanguage()} ${JSON.stringify(move)}`;
  const { value } = useLoaded(key, async () => (move ? check(move) : null));
  return value ?? undefined;
}
