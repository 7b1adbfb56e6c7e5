import { catalogue, language, said } from "../ui/language";
import { complain, withdrawComplaint } from "../ui/Toast";
import { textOf } from "../ui/text";
import { Watched } from "../ui/watched";
import type {
  Door,
  GameView,
  Glance,
  Incoming,
  Outgoing,
  Refused,
  Reply,
  RoomView,
  Signal,
  You,
} from "../wire.gen";
import { randomId, tokenFor } from "./device";

const HEARTBEAT = 4000;
/** How many heartbeats may go unanswered before the socket is given up. */
const PATIENCE = 2;
const PATIENCE_ON_WAKING = 2000;
const LONGEST_RETRY = 2000;
const LARGEST_MESSAGE = 4 * 1024 * 1024;
/** How often a socket must fail while pages load, before the network is blamed. */
const BLOCKED_AFTER = 3;
const SHUT_OUT = 4000;

type WithoutId<T> = T extends { id: string } ? Omit<T, "id"> : never;
export type Command = WithoutId<Incoming>;

/** Without a name, a person is called after their character. */
export function joining(name: string): Command {
  return { type: "join", name, language: language(), may_be_nameless: true };
}

export interface Snapshot {
  /** False once a socket has failed, until another has been answered. */
  online: boolean;
  /** Whether pages load, and sockets do not. */
  blocked?: boolean;
  door?: Door;
  room?: RoomView;
  you?: You;
  game?: GameView;
  /** For a shared screen that shows all tables, by their numbers. */
  glances?: Record<number, Glance>;
  /** Why the server turns this device away, and whether that is for good. */
  turnedAway?: Refused;
  final?: boolean;
}

/** A room's socket. It comes back by itself, and repeats what was not answered. */
export class Connection {
  readonly snapshot = new Watched<Snapshot>({ online: true });
  readonly signals = new Watched<Signal | null>(null);
  /** The latest reveal or finish at one of those tables. */
  readonly news = new Watched<Glance | null>(null);
  private readonly token: string;
  private readonly pending = new Map<string, Promise<Reply | null>>();
  private readonly unanswered = new Map<
    string,
    { text: string; settle(answer: Reply | Refused): void }
  >();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT);
  private readonly stopFollowingLanguage = catalogue.watch(({ language }) =>
    this.transmit(JSON.stringify({ type: "read_in", language })),
  );
  private socket?: WebSocket;
  private retry?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private failuresWhilePagesLoad = 0;
  private silentBeats = 0;

  constructor(
    readonly code: string,
    readonly asScreen = false,
    private readonly key?: string,
  ) {
    this.token = tokenFor(code, asScreen);
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.connect();
    if (key) this.send({ type: "own", key });
  }

  /** Gives the server's answer, whichever it is. */
  ask(command: Command): Promise<Reply | Refused> {
    const id = randomId(9);
    const text = JSON.stringify({ ...command, id });
    return new Promise((settle) => {
      if (new Blob([text]).size > LARGEST_MESSAGE) {
        return settle({
          type: "refused",
          code: "too_large",
          text: { [language()]: textOf("shell").tooLarge },
        });
      }
      this.unanswered.set(id, { text, settle });
      this.transmit(text);
    });
  }

  /** Gives the reply, or shows the refusal and gives null. A double tap sends a command once. */
  send(command: Command): Promise<Reply | null> {
    withdrawComplaint();
    const text = JSON.stringify(command);
    const reply =
      this.pending.get(text) ??
      this.ask(command).then((answer) => {
        this.pending.delete(text);
        if (answer.type === "reply") return answer;
        complain(said(answer.text));
        return null;
      });
    this.pending.set(text, reply);
    return reply;
  }

  signal(signal: Omit<Signal, "type">): void {
    this.transmit(JSON.stringify({ type: "signal", ...signal }));
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.stopFollowingLanguage();
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.abandon();
  }

  private connect(): void {
    this.abandon();
    const socket = new WebSocket(new URL("ws", document.baseURI).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.silentBeats = 0;
    socket.onopen = () => {
      const { code: room, token, key } = this;
      socket.send(JSON.stringify({ type: "hello", room, token, key, language: language() }));
      for (const { text } of this.unanswered.values()) socket.send(text);
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = ({ code }) => {
      if (code !== SHUT_OUT) return this.reconnect();
      this.close();
      this.update({ final: true });
    };
  }

  private abandon(): void {
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private reconnect(): void {
    this.abandon();
    this.update({ online: false });
    if (this.failures > 0) this.tryAPage();
    const wait = Math.min(LONGEST_RETRY, 200 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random()));
  }

  private async tryAPage(): Promise<void> {
    const response = await fetch("healthz", { cache: "no-store" }).catch(() => null);
    this.failuresWhilePagesLoad = response?.ok ? this.failuresWhilePagesLoad + 1 : 0;
    this.update({ blocked: this.failuresWhilePagesLoad >= BLOCKED_AFTER });
  }

  private transmit(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  // Beats are counted and no clock is read, because a device's clock may jump.
  private beat(): void {
    if (this.socket && this.silentBeats++ >= PATIENCE) this.reconnect();
    else this.transmit('{"type":"ping"}');
  }

  /** A phone that has slept may hold a socket that died without a word. */
  private readonly wake = () => {
    const { socket } = this;
    if (document.hidden) return;
    if (!socket) return this.connect();
    this.silentBeats = 1;
    this.transmit('{"type":"ping"}');
    const judge = () => this.socket === socket && this.silentBeats > 0 && this.reconnect();
    setTimeout(judge, PATIENCE_ON_WAKING);
  };

  private receive(message: Outgoing): void {
    this.silentBeats = 0;
    this.failuresWhilePagesLoad = 0;
    if (message.type === "state" || message.type === "door") this.failures = 0;
    if (message.type === "state") {
      const { room = this.snapshot.value.room, you = this.snapshot.value.you, game } = message;
      this.snapshot.set({
        online: true,
        room: room ?? undefined,
        you: you ?? undefined,
        game: game ?? undefined,
        glances: this.snapshot.value.glances,
      });
      if (message.ack) this.settle({ type: "reply", id: message.ack, data: null });
    } else if (message.type === "door") this.snapshot.set({ online: true, door: message });
    else if (message.type === "glances") this.glance(message.tables);
    else if (message.type === "signal") this.signals.set(message);
    else if (message.type === "refused" && !message.id) {
      if (message.code === "game_failed") complain(said(message.text));
      else this.update({ turnedAway: message });
    } else if (message.type === "reply" || message.type === "refused") this.settle(message);
  }

  private glance(changed: Glance[]): void {
    const { glances = {}, room } = this.snapshot.value;
    const kept = room?.tables.flatMap(({ number }) => glances[number] ?? []) ?? [];
    const latest = [...kept, ...changed].map((each) => [each.number, each]);
    for (const each of changed) if (each.news) this.news.set(each);
    this.update({ glances: Object.fromEntries(latest) });
  }

  private settle(answer: Reply | Refused): void {
    this.unanswered.get(answer.id ?? "")?.settle(answer);
    this.unanswered.delete(answer.id ?? "");
  }

  private update(change: Partial<Snapshot>): void {
    this.snapshot.set({ ...this.snapshot.value, ...change });
  }
}
