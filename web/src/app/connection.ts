/** Keeps one table's snapshots coming, and sees that each move arrives exactly once. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../ui/hooks";
import { keep, recall, seatKey } from "../ui/kept";
import { type Refusal, request } from "./api";
import type { Game } from "./games";
import { Reel } from "./reel";
import type { Snapshot } from "./server.gen";

const FIRST_RETRY = 300;
const LONGEST_RETRY = 3000;
const CHECK_EVERY = 10_000;
const STALLED_AFTER = 1500;

/** Asked for in place of a seat, while a shared device changes hands. */
export const NO_SEAT = -1;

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

/** What can change at a table between two moves. */
function standingOf({ status, room }: Snapshot): string {
  const people = room.people.map(({ name, seat, has_stand_in }) => [name, seat, has_stand_in]);
  return JSON.stringify([status, room.sequel, people]);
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

  private pending: Move | null = null;
  private socket: WebSocket | null = null;
  private retry = FIRST_RETRY;
  private retrying = 0;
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

  /** Returns the function that closes it. */
  open(): () => void {
    const check = () => document.hidden || this.failure || this.catchUp();
    const checking = setInterval(check, CHECK_EVERY);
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

  private async catchUp(): Promise<void> {
    clearTimeout(this.retrying);
    try {
      let snapshot = await this.ask<Snapshot>("GET", `?since=${this.events.length}`);
      if (this.latest && snapshot.seat !== this.latest.seat) {
        // Each seat has a log of its own.
        snapshot = await this.ask<Snapshot>("GET", "?since=0");
        [this.frames, this.events] = [[], []];
      }
      const { latest } = this;
      const hasMissed =
        !latest || snapshot.version > latest.version || standingOf(snapshot) !== standingOf(latest);
      this.isLost = false;
      if (hasMissed || !this.socket) {
        this.take(snapshot);
        this.listen();
      }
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
