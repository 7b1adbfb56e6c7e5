import { Art } from "../../ui/Art";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { useChoice } from "../../ui/drafts";
import { Pick } from "../../ui/Pick";
import { TextMove } from "../../ui/TextMove";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Covers } from "./pieces";
import { Storytime } from "./Storytime";
import type { Seen } from "./types.gen";

export function Themes() {
  const { view, names, myTurn, place, play, inOwnLanguage } = useTable<Seen>();
  const text = useText("one-more-word");
  const onTv = useOnTv();
  const [choice, choose] = useChoice<string>();
  const { offers } = view.table;
  const picked = offers.find((theme) => theme === choice);
  const picks = myTurn && place === "phone";
  const actions = picks && (
    <>
      <TextMove
        name="theme"
        label={text.ownTheme}
        send={text.use}
        toMove={(typed) => ({ type: "theme", text: typed })}
      />
      <div class="pair">
        <Button name="redraw" onClick={() => play({ type: "redraw" })}>
          {text.otherThemes}
        </Button>
        <Confirm move={picked && { type: "theme", text: picked }}>{text.begin}</Confirm>
      </div>
    </>
  );
  return (
    <Storytime
      prompt={
        picks ? text.pickTheme : text.picksTheme({ name: names[view.options.chooser ?? 0] ?? "" })
      }
      tip={text.themeTip}
      actions={actions}
    >
      {onTv ? (
        <Covers themes={offers.map(inOwnLanguage)} />
      ) : (
        <>
          <Art name="emblem" class="badge" />
          <ul class="themes">
            {offers.map((theme, index) => {
              const card = <span class="theme-card sheet drop">{inOwnLanguage(theme)}</span>;
              return (
                <li key={theme} style={{ "--index": index }}>
                  {picks ? (
                    <Pick
                      name={`theme-${index}`}
                      label={inOwnLanguage(theme)}
                      chosen={theme === picked}
                      onClick={() => choose(theme)}
                    >
                      {card}
                    </Pick>
                  ) : (
                    card
                  )}
                </li>
              );
            })}
          </ul>
        </>
      )}
    </Storytime>
  );
}
