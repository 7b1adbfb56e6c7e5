import { Button } from "./Button";
import { Confirm } from "./Confirm";
import { useChoice } from "./drafts";
import { Scene } from "./Scene";
import { type GameScreen, useTable } from "./table";
import { useText } from "./text";

/** Lets a new game be played before it has a screen: its table as data, and a button per move. */
function Screen() {
  const { view } = useTable();
  const [chosen, choose] = useChoice<number>();
  const text = useText("plainScreen");
  const actions = view.legal_moves.length > 0 && (
    <>
      <div class="row centred">
        {view.legal_moves.map((move, index) => (
          <Button
            key={index}
            name={`move-${index}`}
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
          >
            {Object.values(move as object).join(" ")}
          </Button>
        ))}
      </div>
      <Confirm move={view.legal_moves[chosen ?? -1]}>{text.play}</Confirm>
    </>
  );
  return (
    <Scene scores={view.result?.scores} actions={actions}>
      <p class="paper">{JSON.stringify(view.table, null, " ")}</p>
    </Scene>
  );
}

export default { Screen } satisfies GameScreen;
