import { useText } from "../ui/text";
import type { TableView } from "../wire.gen";
import { useRoom } from "./context";
import { Ending } from "./Ending";
import { Notice } from "./Notice";
import { RoomNotices } from "./RoomNotices";
import { ThisGame } from "./ThisGame";
import { TopLine } from "./TopLine";

/** In place of a game whose screen has failed: the ways to go on without it. */
export function Unshown({ table }: { table: TableView }) {
  const [{ gameName }, text] = [useRoom(), useText("ui")];
  return (
    <main>
      <TopLine title={gameName(table.game)} />
      <div class="page">
        <Notice says={text.unshown} />
        {table.result ? (
          <Ending table={table} />
        ) : (
          <>
            <RoomNotices />
            <ThisGame table={table} />
          </>
        )}
      </div>
    </main>
  );
}
