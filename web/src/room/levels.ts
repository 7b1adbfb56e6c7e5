export const LEVELS = ["easy", "medium", "expert"] as const;
