import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../ui/storage";
import { useText } from "../ui/text";
import { ask } from "./api";

const LOOK_AGAIN = 5000;

/** Where friends reach this server, and the other addresses that it has. */
export function useAddress(): { address?: string; all: string[]; choose(address: string): void } {
  const [all, setAll] = useState<string[]>();
  useEffect(() => {
    // A laptop's address may change in mid-evening.
    const look = () => ask<string[]>("addresses").then(setAll, () => setAll((old) => old ?? []));
    look();
    const timer = setInterval(look, LOOK_AGAIN);
    return () => clearInterval(timer);
  }, []);
  const [chosen, setChosen] = useState(recall("address", ""));
  const own = all ? document.baseURI.replace(/\/$/, "") : undefined;
  const choose = (address: string) => {
    remember("address", address);
    setChosen(address);
  };
  return { address: all?.includes(chosen) ? chosen : (all?.[0] ?? own), all: all ?? [], choose };
}

interface Props {
  code: string;
  /** Only the picture and the code, for a corner of the TV. */
  small?: boolean;
  extra?(link: string): ComponentChildren;
}

export function Invite({ code, small, extra }: Props) {
  const text = useText("shell");
  const { address, all, choose } = useAddress();
  const link = address && `${address}/r/${code}`;
  return (
    <div class={small ? "invite small paper" : "invite paper stack"}>
      {!small && <h2>{text.scan}</h2>}
      {link && <img src={`api/qr.svg?link=${encodeURIComponent(link)}`} alt={text.qr({ link })} />}
      <p class="code">
        <span class="unseen">{text.code} </span>
        {code}
      </p>
      {!small && address && (
        <p class="soft link">
          {address}
          <wbr />
          /r/{code}
        </p>
      )}
      {!small && all.length > 1 && (
        <label class="field soft">
          {text.address}
          <select value={address} onChange={(event) => choose(event.currentTarget.value)}>
            {all.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
      )}
      {link && extra?.(link)}
    </div>
  );
}
