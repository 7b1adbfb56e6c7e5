import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";

/** Swaps the map for a ready-made one, which can always be finished. */
export function NewMap() {
  const { view, redeals, redeal } = useTable();
  const text = useText("shared-map");
  const [open, setOpen] = useState(false);
  if (view.seat === null || redeals.length === 0) return null;
  const deal = (kind: string) => {
    setOpen(false);
    redeal(kind);
  };
  return (
    <>
      <Button name="new-map" onClick={() => setOpen(true)}>
        {text.newMap}
      </Button>
      {open && (
        <Dialog title={text.newMap} onClose={() => setOpen(false)}>
          <p>{text.aboutNewMap}</p>
          {redeals.map((kind) => (
            <Button key={kind} name={`map-${kind}`} onClick={() => deal(kind)}>
              {text.kinds[kind as keyof typeof text.kinds]}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
