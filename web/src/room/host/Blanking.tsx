import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/loaded";
import { useText } from "../../ui/text";
import type { Made } from "../../wire.gen";
import { useRoom } from "../context";
import { Sketch } from "../Sketch";

interface Props {
  game: number;
  load(): Promise<Made | undefined>;
}

export function BlankButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  const text = useText("blanking");
  return (
    <>
      <Button name="blanking" onClick={() => setOpen(true)}>
        {text.title}
      </Button>
      {isOpen && (
        <Dialog title={text.title} onClose={() => setOpen(false)}>
          <Choices {...props} />
        </Dialog>
      )}
    </>
  );
}

function Choices({ game, load }: Props) {
  const { send } = useRoom();
  const text = useText("blanking");
  const { value: made, error } = useLoaded(game, load);
  const [what, choose] = useState("");
  const [blanked, setBlanked] = useState<string[]>([]);
  if (!made) return <p class="problem">{error?.message}</p>;
  const drawings = Object.entries(made.drawings).filter(([name]) => !blanked.includes(name));
  const words = made.words.filter((word) => !blanked.includes(word));
  const isChosen = what !== "" && !blanked.includes(what);
  const choice = (name: string) => ({ "aria-pressed": name === what, onClick: () => choose(name) });
  const blank = async () => {
    if (await send({ type: "blank", game, what })) setBlanked((earlier) => [...earlier, what]);
  };
  return (
    <>
      <p>{drawings.length + words.length > 0 ? text.help : text.nothing}</p>
      <div class="row blankable">
        {drawings.map(([name, strokes], at) => (
          <Button key={name} name={`drawing-${at}`} {...choice(name)}>
            <Sketch strokes={strokes} label={text.drawing({ number: at + 1 })} />
          </Button>
        ))}
        {words.map((word) => (
          <Button key={word} {...choice(word)}>
            <bdi>{word}</bdi>
          </Button>
        ))}
      </div>
      <Button kind="primary" name="blank" disabled={!isChosen} onClick={blank}>
        {text.blank}
      </Button>
    </>
  );
}
