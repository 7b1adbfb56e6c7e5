import { messages } from "../ui/language";

export const LEVELS = ["easy", "medium", "expert"] as const;

export const useLevelNames = messages(
  { easy: "Easy", medium: "Medium", expert: "Expert" },
  { easy: "Leicht", medium: "Mittel", expert: "Profi" },
);
