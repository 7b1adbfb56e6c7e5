import type { ComponentChildren } from "preact";
import { classes } from "../ui/Button";
import { useAfter } from "../ui/timing";
import { useReadAloud } from "../ui/voice";

/** A reload, or a short walk out of range, is no reason to bother the table. */
const GRACE = 3000;

interface Props {
  says: string;
  /** It stays in view on a long page. */
  urgent?: boolean;
  children?: ComponentChildren;
}

export function Notice({ says, urgent, children }: Props) {
  useReadAloud(says);
  return (
    <div class={classes("notice row", urgent && "urgent")}>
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
