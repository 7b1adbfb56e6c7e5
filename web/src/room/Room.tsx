import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../shell/connection";
import { useGuides } from "../shell/guides";
import { Waiting } from "../shell/Waiting";
import { sound, useSoundtrack } from "../sound";
import { UnlessBroken } from "../ui/UnlessBroken";
import { useWatched } from "../ui/watched";
import type { GameGuide } from "../wire.gen";
import { useStayingAwake } from "./awake";
import { BetweenRounds } from "./BetweenRounds";
import { Chat } from "./Chat";
import { Chatter } from "./Chatter";
import { type InRoom, type Panel, RoomContext, useRoom } from "./context";
import { Ending, useNextRound } from "./Ending";
import { useEndedTableNotice } from "./endedTable";
import { Closing } from "./finale/Closing";
import { History } from "./History";
import { Controls } from "./host/Controls";
import { InviteDialog, Lobby } from "./Lobby";
import { Menu, SoundMenu } from "./Menu";
import { Playing } from "./Playing";
import { Packs } from "./packs/Packs";
import { Plan } from "./plan/Plan";
import { Rules } from "./Rules";
import { useStandingsTitle } from "./Standings";
import { Tables } from "./Tables";
import { TopLine } from "./TopLine";
import { useTurnSignal } from "./turnSignal";
import { Tv } from "./tv/Tv";
import { Unshown } from "./Unshown";
import "../ui/parts.css";
import "../ui/page.css";
import "./room.css";

const PANELS = {
  menu: Menu,
  sound: SoundMenu,
  chat: Chat,
  packs: Packs,
  history: History,
  invite: InviteDialog,
  tables: Tables,
  controls: Controls,
};

export function Room({ connection }: { connection: Connection }) {
  const { room, you, game } = useWatched(connection.snapshot);
  const { guides, error } = useGuides();
  const [panel, setPanel] = useState<Panel | null>(null);
  const isScreen = you?.people.length === 0;
  const playing = room?.tables[0]?.game;
  useStayingAwake(!room?.closed || isScreen);
  useTurnSignal(game?.views.some(({ seat, to_act }) => to_act.includes(seat ?? -1)) ?? false);
  useSoundtrack({ game: playing, isScreen, roomHasScreen: Boolean(room?.screen_on) });
  useEndedTableNotice(room, you);
  useEffect(() => sound("join"), [room?.people.length]);
  useEffect(() => scrollTo(0, 0), [room?.plan?.game, room?.table?.number, room?.closed]);
  // A game that begins must not be hidden by the list of the last round's tables.
  useEffect(() => setPanel((now) => (now === "tables" ? null : now)), [room?.tables[0]?.number]);
  if (!room || !you || !guides) return <Waiting problem={error} />;

  const guideOf = (id?: string) => guides.find((guide) => guide.info.id === id);
  const personOf = (id: number | null) => room.people.find((person) => person.id === id);
  const inRoom: InRoom = {
    connection,
    send: (command) => connection.send(command),
    room,
    you,
    game,
    guides,
    isHost: you.people.includes(room.host ?? -1),
    isOwner: you.people.includes(room.owner ?? -1),
    isScreen,
    isPlaying: room.tables.some((table) => !table.result),
    members: room.people.filter((person) => !person.gone),
    guideOf: (id) => guideOf(id) as GameGuide,
    gameName: (id) => guideOf(id)?.name ?? id,
    personOf,
    nameOf: (id) => personOf(id)?.name ?? "",
    // A late answer must not close a panel that has been opened since.
    open: (next) => setPanel((now) => next ?? (now === panel ? null : now)),
  };
  const featured = playing ?? room.tournament?.next_game ?? room.plan?.game;
  const Opened = typeof panel === "string" && PANELS[panel];
  return (
    <RoomContext.Provider value={inRoom}>
      <div style={{ "--game": guideOf(featured)?.info.colour }}>
        {isScreen ? <Tv /> : <Page />}
        {Opened && <Opened />}
        {panel && typeof panel === "object" && <Rules guide={inRoom.guideOf(panel.rules)} />}
        {!isScreen && <Chatter quiet={panel === "chat"} />}
      </div>
    </RoomContext.Provider>
  );
}

function Page() {
  const { room, you, game } = useRoom();
  const [standings, nextRound] = [useStandingsTitle(), useNextRound()];
  // To someone who does not play, one table's ending says nothing of a round.
  if (room.table && standings && you.seats.length === 0) {
    return (
      <main>
        <TopLine title={standings} />
        <div class="page">
          <Ending table={room.table} />
        </div>
      </main>
    );
  }
  if (room.table && game) {
    return (
      <UnlessBroken key={room.table.number} instead={<Unshown table={room.table} />}>
        <Playing table={room.table} game={game} />
      </UnlessBroken>
    );
  }
  if (room.closed) return <Closing />;
  if (nextRound) return <BetweenRounds {...nextRound} />;
  return room.plan ? <Plan plan={room.plan} /> : <Lobby />;
}
