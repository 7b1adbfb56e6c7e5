import { useTable } from "../../ui/table";
import type { Seen } from "./types.gen";

/** The chosen theme. One of the game's own is in this device's language. */
export function useTheme(): string {
  const { view, inOwnLanguage } = useTable<Seen>();
  return inOwnLanguage(view.table.theme ?? "");
}
