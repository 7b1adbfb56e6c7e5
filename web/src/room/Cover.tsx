import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedButton";
import { IconButton } from "../ui/Icon";
import { Token } from "../ui/Token";
import { useTable } from "../ui/table";
import { useText } from "../ui/text";
import type { Holder } from "./holder";

export function Cover({ seat, onTake }: { seat: number; onTake(): void }) {
  const text = useText("cover");
  return (
    <div class="paper stack centred cover">
      <p>{text.away}</p>
      <GuardedButton kind="primary" name={`uncover-${seat}`} onClick={onTake}>
        <Token seat={seat} />
        {text.take({ name: useTable().names[seat] ?? "" })}
      </GuardedButton>
    </div>
  );
}

/** Hides the holder's secrets, or hands a shared device to a seat that moves out of turn. */
export function HolderButton({ holder }: { holder: Holder }) {
  const text = useText("cover");
  const { names } = useTable();
  const [asking, setAsking] = useState(false);
  if (holder.exposed)
    return <IconButton icon="cover" label={text.hide} onClick={() => holder.take(null)} />;
  if (holder.others.length === 0) return null;
  const take = (seat: number | null) => {
    setAsking(false);
    holder.take(seat);
  };
  return (
    <>
      <IconButton icon="swap" label={text.someoneElse} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={text.someoneElse} onClose={() => setAsking(false)}>
          {holder.others.map(({ seat }) => (
            <Button key={seat} name={`take-${seat}`} onClick={() => take(seat)}>
              <Token seat={seat ?? 0} />
              {text.take({ name: names[seat ?? 0] ?? "" })}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
