import { useEffect } from "preact/hooks";
import { useText } from "../ui/text";
import turnIcon from "./turn.svg";

const BUZZ = 120;

/** Tells someone who is looking elsewhere: in the tab's title and icon, and with a buzz. */
export function useTurnSignal(isMyTurn: boolean): void {
  const { yourTurn } = useText("ui");
  useEffect(() => {
    if (!isMyTurn) return;
    const icon = document.querySelector('link[rel="icon"]') as HTMLLinkElement;
    const [title, picture] = [document.title, icon.href];
    document.title = `${yourTurn} · ${title}`;
    icon.href = turnIcon;
    navigator.vibrate?.(BUZZ);
    return () => {
      document.title = title;
      icon.href = picture;
    };
  }, [isMyTurn, yourTurn]);
}
