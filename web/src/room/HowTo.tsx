import { useEffect, useState } from "preact/hooks";
import { artUrl } from "../ui/Art";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { recall, remember } from "../ui/storage";
import { useText } from "../ui/text";
import { interrupt, useReadAloud } from "../ui/voice";
import type { GameGuide } from "../wire.gen";
import { useRoom } from "./context";

export function noteLearned(game: string): void {
  remember(`learned:${game}`, true);
}

/** `after` is read aloud after it. */
export function HowTo({ guide, after = "" }: { guide: GameGuide; after?: string }) {
  useReadAloud([...guide.how_to.map(({ title, text }) => `${title}. ${text}`), after].join("\n"));
  useEffect(() => interrupt, []);
  return (
    <ol class="how-to">
      {guide.how_to.map(({ title, text }, index) => (
        <li key={title}>
          <img src={artUrl(guide.info.id, `how-${index + 1}`)} width={240} height={150} alt="" />
          <div>
            <b>
              {index + 1}. {title}
            </b>
            {text}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Opens a game for whoever has not met it on this device. */
export function FirstTime({ guide, canPractise }: { guide: GameGuide; canPractise: boolean }) {
  const { send } = useRoom();
  const text = useText("howTo");
  const [learned, setLearned] = useState(recall(`learned:${guide.info.id}`, false));
  if (learned) return null;
  const close = () => {
    noteLearned(guide.info.id);
    setLearned(true);
  };
  return (
    <Dialog title={guide.name} onClose={close}>
      <HowTo guide={guide} after={text.toBegin} />
      <div class="row">
        {canPractise && (
          <Button name="practise" onClick={() => [close(), send({ type: "practise" })]}>
            {text.practise}
          </Button>
        )}
        <Button kind="primary" class="grow" name="got-it" onClick={close}>
          {text.go}
        </Button>
      </div>
    </Dialog>
  );
}
