import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { useTable } from "../ui/table";
import { useText } from "../ui/text";
import type { GameView } from "../wire.gen";
import { useRoom } from "./context";

export function UndoButton({ game }: { game: GameView }) {
  const { you, send } = useRoom();
  const { view, names, bots } = useTable();
  const text = useText("undoButton");
  const [asking, setAsking] = useState(false);
  const [seats, [own]] = [game.can_undo ?? [], you.seats];
  const undo = (seat: number) => {
    setAsking(false);
    send({ type: "undo", seat, moment: game.moment });
  };
  if (own === undefined || view.result) return null;
  if (seats.length === 0) {
    // Against bots people expect it, so the button stays, and the refusal says why not.
    const isAlone = bots.length === names.length - 1;
    return isAlone ? (
      <IconButton icon="undo" name="why-no-undo" label={text.why} onClick={() => undo(own)} />
    ) : null;
  }
  if (game.views.length === 1)
    return <IconButton icon="undo" label={text.own} onClick={() => undo(own)} />;
  return (
    <>
      <IconButton icon="undo" label={text.whose} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={text.whose} onClose={() => setAsking(false)}>
          {[...seats].reverse().map((seat) => (
            <Button key={seat} name={`undo-${seat}`} onClick={() => undo(seat)}>
              {text.of({ name: names[seat] ?? "" })}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
