import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { Toast } from "./Toast";
import { useText } from "./text";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const show = () => element.isConnected && element.showModal();
    if (window.HTMLDialogElement) show();
    else import("./oldDialogs").then(({ fillIn }) => [fillIn(element), show()]);
    return () => void (element.open && element.close());
  }, []);
  return (
    <dialog ref={dialog} class="paper" aria-labelledby={heading} onCancel={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={useText("ui").close} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <Toast />
    </dialog>
  );
}
