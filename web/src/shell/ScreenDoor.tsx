import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { remember } from "../ui/storage";
import { useText } from "../ui/text";
import { ask } from "./api";
import { CodeForm } from "./CodeForm";
import { randomId } from "./device";
import { useRemote } from "./remote";
import { go } from "./router";
import "./screen-door.css";

/** As in `server/codes.py`. */
const CODE = { letters: "CDFHJKMNPRTWX", length: 6 };
const ASK_AGAIN = 1000;

/** All that it needs is a remote's arrows and its OK. */
export function ScreenDoor() {
  const text = useText("screenDoor");
  const [code, setCode] = useState("");
  const { knock, isWaiting, problem } = useKnock();
  useRemote();
  useEffect(() => document.querySelector("button")?.focus(), []);
  useEffect(() => void (code.length === CODE.length && go(`tv/${code}`)), [code]);
  return (
    <main class="door screen-door">
      <div class="paper stack centred">
        <h1>{text.title}</h1>
        <Button kind="primary" name="knock" onClick={knock}>
          {text.knock}
        </Button>
        <p role="status" class={problem && "problem"}>
          {isWaiting ? text.waiting : problem}
        </p>
        <p>{text.orCode}</p>
        <p class="code" role="status">
          {code.padEnd(CODE.length, "·")}
        </p>
        <div class="letters">
          {[...CODE.letters].map((letter) => (
            <Button key={letter} name={letter} onClick={() => setCode(code + letter)}>
              {letter}
            </Button>
          ))}
          <Button
            name="rub-out"
            aria-label={text.rubOut}
            onClick={() => setCode(code.slice(0, -1))}
          >
            ←
          </Button>
        </div>
        <CodeForm to="tv" action={text.show} />
      </div>
    </main>
  );
}

function useKnock() {
  const [token] = useState(() => randomId(24));
  const [waiting, setWaiting] = useState<object>();
  const [problem, setProblem] = useState<string>();
  const call = async (knock: boolean) => {
    try {
      const { code } = await ask<{ code?: string }>("screens", JSON.stringify({ token, knock }));
      if (!code) return setWaiting({});
      remember(`screen:${code}`, token);
      go(`tv/${code}`);
    } catch (error) {
      setWaiting(undefined);
      setProblem((error as Error).message);
    }
  };
  useEffect(() => {
    const timer = waiting && setTimeout(() => call(false), ASK_AGAIN);
    return () => clearTimeout(timer);
  }, [waiting]);
  return {
    knock: () => call(true),
    isWaiting: Boolean(waiting),
    problem: waiting ? undefined : problem,
  };
}
