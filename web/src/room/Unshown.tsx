import { Button } from "../ui/Button";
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
        {table.result ? <Ending table={table} /> : <WaysOut table={table} />}
      </div>
    </main>
  );
}

function WaysOut({ table }: { table: TableView }) {
  const { room, isHost, nameOf, open } = useRoom();
  const text = useText("ending");
  return (
    <>
      <RoomNotices />
      {!isHost && <p class="news">{text.next({ host: nameOf(room.host) })}</p>}
      {/* There the host ends a table, and a tournament goes on without its result. */}
      {isHost && (room.tournament || room.tables.length > 1) && (
        <Button kind="primary" name="tables" onClick={() => open("tables")}>
          {text.all}
        </Button>
      )}
      {isHost && <ThisGame table={table} />}
    </>
  );
}
