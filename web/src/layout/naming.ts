import { isolated } from "../ui/language";
import { useTable } from "../ui/table";

/** Fills in the names that `player(seat)` stands for in `engine/layout.py`. */
export function useNaming(): (text: string) => string {
  const { names } = useTable();
  return (text) =>
    text.replace(/\ufdd0(\d+)\ufdd1/g, (_, seat) => isolated(names[Number(seat)] ?? ""));
}
