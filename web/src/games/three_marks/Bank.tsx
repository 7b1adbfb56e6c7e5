import { Art } from "../../ui/Art";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { useMoods } from "../../ui/moods";
import { Pick } from "../../ui/Pick";
import { Scene } from "../../ui/Scene";
import { TextMove } from "../../ui/TextMove";
import { useOnTv, useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import { Noun, WordCard } from "./Cards";
import { Prop } from "./Scenery";
import { Studio } from "./Studio";
import type { Seen } from "./types.gen";
import { useShownWord } from "./words";

/** The twelve cards, as the pair writes them. */
export function Bank() {
  const { view, myTurn, place, play } = useTable<Seen>();
  const { typed, limits } = view.table;
  const text = useText("three-marks");
  const onTv = useOnTv();
  const moods = useMoods();
  const shown = useShownWord();
  const newest = typed.at(-1);
  const missing = limits.bank - typed.length;
  const actions = (
    <>
      {missing > 0 && (
        <TextMove
          name="noun"
          label={text.noun}
          send={text.add}
          toMove={(word) => ({ type: "add", word })}
          checks={() => true}
        />
      )}
      <Confirm name="ready" move={{ type: "ready" }}>
        {text.ready({ count: missing })}
      </Confirm>
    </>
  );
  const notes = (
    <ul class="bank" aria-label={text.bank}>
      {typed.map((word, index) => (
        <li key={`${index} ${word}`} class="drop">
          {myTurn && place === "phone" ? (
            <Pick
              name={`remove-${index}`}
              class="word-card sheet"
              label={text.remove({ word: shown(word) })}
              onClick={() => play({ type: "remove", word })}
            >
              <Noun word={word} />
              <Icon name="close" />
            </Pick>
          ) : (
            <WordCard word={word} class="word-card sheet" />
          )}
        </li>
      ))}
      {Array.from({ length: missing }, (_, index) => (
        <li key={typed.length + index} class="vacant" aria-hidden="true">
          <Art name="emblem" />
        </li>
      ))}
    </ul>
  );
  return (
    <Scene
      prompt={(myTurn || place === "tv") && text.writeBank}
      news={
        newest &&
        (onTv
          ? text.pinned({ word: shown(newest), count: typed.length, of: limits.bank })
          : text.written({ count: typed.length, of: limits.bank }))
      }
      tip={myTurn && text.bankTip}
      cast="own"
      setting={<Prop name="studio" class="backdrop" />}
      actions={myTurn && actions}
    >
      {onTv ? (
        <Studio artist={0} moods={moods} work="writing">
          {notes}
        </Studio>
      ) : (
        notes
      )}
    </Scene>
  );
}
