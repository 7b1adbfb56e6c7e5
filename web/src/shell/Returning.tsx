import { Button } from "../ui/Button";
import { useLoaded } from "../ui/loaded";
import { useText } from "../ui/text";
import { useReadAloud } from "../ui/voice";
import type { Door } from "../wire.gen";
import { ReadAloud } from "./ReadAloud";

interface Props {
  door: Door;
  names: string[];
  onClaim(name: string): void;
  onNew(): void;
}

/** Asks someone who has played here before who they are. */
export function Returning({ door, names, onClaim, onNew }: Props) {
  const text = useText("shell");
  const Folk = useLoaded(null, () => import("../folk/Folk")).value?.Folk;
  useReadAloud(text.whoAloud);
  return (
    <main class="door">
      <div class="paper stack">
        <div class="row unbroken">
          <h1 class="grow">{text.doorTitle}</h1>
          {door.without_reading && <ReadAloud wordless />}
        </div>
        <p>{text.who}</p>
        {names.map((name, at) => (
          <Button key={name} name="claim" onClick={() => onClaim(name)}>
            {Folk && door.figures?.[at] && <Folk who={door.figures[at]} still />}
            {text.iAm({ name })}
          </Button>
        ))}
        <Button kind={door.without_reading ? "primary" : "quiet"} name="new-here" onClick={onNew}>
          {text.someoneNew}
        </Button>
      </div>
    </main>
  );
}
