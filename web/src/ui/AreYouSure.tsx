import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { GuardedButton } from "./GuardedButton";
import { useText } from "./text";

interface Props {
  name: string;
  question: string;
  onSure(): void;
  children: ComponentChildren;
}

/** A button for what cannot be undone. It asks first. */
export function AreYouSure({ name, question, onSure, children }: Props) {
  const text = useText("areYouSure");
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button name={name} aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {children}
      </Button>
      {asking && (
        <div class="sure row">
          <p class="problem" role="alert">
            {question}
          </p>
          <GuardedButton name="sure" onClick={onSure}>
            {text.yes}
          </GuardedButton>
          <Button onClick={() => setAsking(false)}>{text.no}</Button>
        </div>
      )}
    </>
  );
}
