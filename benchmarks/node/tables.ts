// Two players of Margin & Meadow, in each server's own protocol, over the same socket library.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";

export interface Table {
  /** Connects both players. */
  open(ports: number[]): Promise<void>;
  /** Starts a game. */
  begin(): Promise<unknown>;
  /** Ends when both players have been shown the move. */
  move(turn: number, square: number): Promise<unknown>;
}

async function connect(url: string, hear: (text: string) => void): Promise<WebSocket> {
  const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  socket.on("message", (data) => hear(data.toString()));
  await once(socket, "open");
  return socket;
}

interface State {
  ack?: string;
  you?: { seats: number[] };
  game?: { moment: string };
}

export class TablefolkTable extends EventEmitter implements Table {
  private sockets: WebSocket[] = [];
  private moments = ["", ""];
  private firstPlayer = 0;
  private sent = 0;

  async open(ports: number[]): Promise<void> {
    const opened = await fetch(`http://127.0.0.1:${ports[0]}/api/rooms`, { method: "POST" });
    const { code } = (await opened.json()) as { code: string };
    for (const player of [0, 1]) {
      const url = `ws://127.0.0.1:${ports[player % ports.length]}/ws`;
      this.sockets[player] = await connect(url, (text) => this.hear(player, text));
      this.sockets[player].send(JSON.stringify({ type: "hello", room: code, token: randomUUID() }));
      await once(this, this.send(player, { type: "join", name: `Player ${player}` }));
    }
    await once(this, this.send(0, { type: "plan", game: "margin-meadow" }));
  }

  begin(): Promise<unknown> {
    this.send(0, { type: "start" });
    return once(this, "shown");
  }

  move(turn: number, square: number): Promise<unknown> {
    const move = { type: "place", cell: [Math.floor(square / 5), square % 5] };
    const order = { type: "move", seat: turn % 2, moment: this.moments[0], move };
    this.send((turn + this.firstPlayer) % 2, order);
    return once(this, "shown");
  }

  private send(player: number, order: object): string {
    const id = String(this.sent++);
    this.sockets[player].send(JSON.stringify({ ...order, id }));
    return id;
  }

  private hear(player: number, text: string): void {
    if (text.startsWith('{"type":"refused"')) throw new Error(text);
    const { ack, you, game } = JSON.parse(text) as State;
    if (you?.seats[0] === 0) this.firstPlayer = player;
    if (!game) return void (ack && this.emit(ack));
    if (game.moment === this.moments[player]) return;
    this.moments[player] = game.moment;
    if (this.moments[0] === this.moments[1]) this.emit("shown");
  }
}

const CHANNEL = "/margin-meadow,";

export class PeerTable extends EventEmitter implements Table {
  private sockets: WebSocket[] = [];
  private match = "";
  private unshown = 0;

  async open([port]: number[]): Promise<void> {
    const url = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
    for (const player of [0, 1]) {
      this.sockets[player] = await connect(url, (text) => this.hear(player, text));
      this.sockets[player].send(`40${CHANNEL}`);
      await once(this, "connected");
    }
  }

  async begin(): Promise<void> {
    this.match = randomUUID();
    for (const player of [0, 1]) {
      await this.ask(player, ["sync", this.match, String(player), null, 2], 1);
    }
  }

  move(turn: number, square: number): Promise<unknown> {
    const playerID = String(turn % 2);
    const action = { type: "MAKE_MOVE", payload: { type: "place", args: [square], playerID } };
    return this.ask(turn % 2, ["update", action, turn, this.match, playerID], 2);
  }

  private ask(player: number, message: unknown[], answers: number): Promise<unknown> {
    this.unshown = answers;
    this.sockets[player].send(`42${CHANNEL}${JSON.stringify(message)}`);
    return once(this, "shown");
  }

  private hear(player: number, text: string): void {
    if (text === "2") this.sockets[player].send("3");
    if (text.startsWith("40")) this.emit("connected");
    if (!text.startsWith("42")) return;
    const [kind] = JSON.parse(text.slice(2 + CHANNEL.length));
    if ((kind === "sync" || kind === "update") && --this.unshown === 0) this.emit("shown");
  }
}
