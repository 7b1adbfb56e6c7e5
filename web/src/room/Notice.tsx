import type { ComponentChildren } from "preact";
import { useAfter } from "../ui/timing";
import { useReadAloud } from "../ui/voice";

/** A reload, or a short walk out of range, is no reason to bother the table. */
const GRACE = 3000;

export function Notice({ says, children }: { says: string; children?: ComponentChildren }) {
  useReadAloud(says);
  return (
    <div class="notice row">
      <p class="grow" role="status">
        {says}
      </p>
      {children}
    </div>
  );
}

export function AfterGrace({ children }: { children: ComponentChildren }) {
  return useAfter(GRACE) ? children : null;
}
