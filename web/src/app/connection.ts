/** Keeps one table's snapshots coming, and sees that each move arrives exactly once. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../ui/hooks";
import { keep, recall, seatKey } from "../ui/kept";
import { type Refusal, request, resending } from "./api";
import type { Game } from "./games";
import { Reel } from "./reel";
import type { EntryView, Snapshot } from "./server.gen";

const FIRST_RETRY = 300;
const LONGEST_RETRY = 3000;
const PING_EVERY = 10_000;
const PONG_WITHIN = 5000;
const STALLED_AFTER = 1500;

/** Asked for in place of a seat, while a shared device changes hands. */
export const NO_SEAT = -1;
/** Asked for as `since`. */
export const NO_EVENTS = 2 ** 31;

/** What every part of a table's page is given. */
export interface Sitting {
  game: Game;
  games: Game[];
  connection: Connection;
  /** This browser now holds a token for the table. */
  onToken(): void;
}

interface Move {
  seq: number;
  actions: string[];
}

/** A connection that is open while the component is shown, and redraws it. */
export function useConnection(id: string, token: string | null, seat?: number): Connection {
  const redraw = useRedraw();
  const connection = useMemo(() => new Connection(id, token, seat), [id, token, seat]);
  useLayoutEffect(() => {
    connection.onChange = redraw;
    return connection.open();
  }, [connection]);
  return connection;
}

export class Connection extends Reel<Snapshot> {
  isLost = false;
  isStalled = false;
  /** Why this table cannot be shown at all. */
  failure: Refusal | null = null;
  seatLog: EntryView[] = [];

  private pending: Move | null = null;
  private socket: WebSocket | null = null;
  private retry = FIRST_RETRY;
  private retrying = 0;
  private awaitingPong = 0;
  private isClosed = false;

  /** `seat` picks among those that share the token. */
  constructor(
    id: string,
    readonly token: string | null,
    private readonly seat?: number,
  ) {
    super(id);
  }

  get isBusy(): boolean {
    return this.pending !== null;
  }

  /** Why the player is being kept waiting, if it is unusual. */
  get trouble(): string | null {
    if (this.isStalled) return "Your move has not been saved yet. Still trying to send it…";
    if (this.isLost) return "The connection is lost. Trying again…";
    return this.frames.length === 1 ? (this.latest?.notice ?? null) : null;
  }

  /** Returns the function that closes it. */
  open(): () => void {
    const check = () => document.hidden || this.failure || this.ping();
    const checking = setInterval(check, PING_EVERY);
    // A phone that slept may hold a dead socket that never says so.
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    this.catchUp();
    const unsent = recall<Move | null>(this.pendingKey, null);
    if (unsent && this.token) this.send(unsent);
    return () => {
      this.isClosed = true;
      clearInterval(checking);
      clearTimeout(this.retrying);
      document.removeEventListener("visibilitychange", check);
      removeEventListener("online", check);
      this.hangUp();
    };
  }

  ask<T>(method: string, path: string, body?: unknown): Promise<T> {
    const seat =
      this.seat === undefined ? "" : `${path.includes("?") ? "&" : "?"}seat=${this.seat}`;
    return request<T>(method, `tables/${this.id}${path}${seat}`, { token: this.token, body });
  }

  /** A change to the room. */
  change<T>(method: string, path: string, body?: unknown): Promise<T> {
    return resending(() => this.ask<T>(method, path, body));
  }

  play(actions: string[]): void {
    if (this.latest && !this.pending) this.send({ seq: this.latest.seq, actions });
  }

  async whyNot(action?: string): Promise<string | null> {
    if (!action) return "That cannot be done just now.";
    const path = `/why?action=${encodeURIComponent(action)}`;
    return (await this.ask<{ reason: string | null }>("GET", path)).reason;
  }

  private get pendingKey(): string {
    return seatKey(this.id, this.seat ?? null, "pending");
  }

  /** By the socket, since a tunnel may count requests. With no socket, a retry is on its way. */
  private ping(): void {
    if (!this.socket || this.awaitingPong) return;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send("ping");
    this.awaitingPong = setTimeout(() => this.reconnect(), PONG_WITHIN);
  }

  private stopAwaitingPong(): void {
    clearTimeout(this.awaitingPong);
    this.awaitingPong = 0;
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.retrying);
    try {
      let snapshot = await this.ask<Snapshot>("GET", `?since=${this.events.length}`);
      if (this.latest && snapshot.seat !== this.latest.seat) {
        // Each seat has a log of its own.
        snapshot = await this.ask<Snapshot>("GET", "?since=0");
        [this.frames, this.events] = [[], []];
      }
      this.isLost = false;
      this.take(snapshot);
      this.listen();
    } catch (error) {
      const refusal = error as Refusal;
      if (refusal.isPassing) this.reconnect();
      else this.failure = refusal;
      this.isLost = true;
    }
    this.onChange();
  }

  private listen(): void {
    this.hangUp();
    if (this.isClosed) return;
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/api/tables/${this.id}/live`);
    socket.onopen = () =>
      socket.send(
        JSON.stringify({ token: this.token, seat: this.seat, since: this.events.length }),
      );
    socket.onmessage = (message) => {
      this.stopAwaitingPong();
      if (message.data === "pong") return;
      const received = JSON.parse(message.data);
      if (received.error) return;
      if (received.seat !== this.latest?.seat) return this.reconnect();
      this.retry = FIRST_RETRY;
      this.take(received);
    };
    socket.onclose = () => this.reconnect();
    this.socket = socket;
  }

  private hangUp(): void {
    this.stopAwaitingPong();
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private reconnect(): void {
    this.hangUp();
    clearTimeout(this.retrying);
    if (this.isClosed) return;
    this.retrying = setTimeout(() => this.catchUp(), this.retry);
    this.retry = Math.min(this.retry * 2, LONGEST_RETRY);
  }

  protected override take(snapshot: Snapshot): void {
    const { latest } = this;
    if (latest && snapshot.version < latest.version) return;
    for (const entry of snapshot.seat_log) this.seatLog[entry.number] = entry;
    const left = snapshot.seconds_left;
    this.deadline = left === null ? null : performance.now() + left * 1000;
    super.take(snapshot);
  }

  /** The server takes the same move twice as once, so it is safe to send until it answers. */
  private async send(move: Move): Promise<void> {
    this.setPending(move);
    const stalling = setTimeout(() => {
      this.isStalled = true;
      this.onChange();
    }, STALLED_AFTER);
    while (!(await this.deliver(move))) {
      await new Promise((resolve) => setTimeout(resolve, STALLED_AFTER));
      if (this.isClosed) return;
    }
    clearTimeout(stalling);
    this.isStalled = false;
    this.setPending(null);
  }

  private async deliver(move: Move): Promise<boolean> {
    try {
      const reply = await this.ask<Snapshot>("POST", `/moves?since=${this.events.length}`, move);
      // The socket may have said more since, such as who is connected.
      if (reply.version !== this.latest?.version) this.take(reply);
    } catch (error) {
      const { isPassing, code, message } = error as Refusal;
      if (isPassing) return false;
      this.onRefusal(
        code === "stale_seq" ? "The game moved on before your move arrived." : message,
      );
    }
    return true;
  }

  private setPending(move: Move | null): void {
    this.pending = move;
    keep(this.pendingKey, move);
    this.onChange();
  }
}
