/** Keeps one table's snapshots coming, and sees that each move arrives exactly once. */
import { keep, recall, tableKey } from "../ui/kept";
import type { Numbered } from "../ui/table";
import { type Refusal, request } from "./api";
import type { Snapshot } from "./server.gen";

const FIRST_RETRY = 300;
const LONGEST_RETRY = 3000;
const CHECK_EVERY = 10_000;
const STALLED_AFTER = 1500;

export interface Frame {
  snapshot: Snapshot;
  before: Snapshot["view"];
  /** How many events there were before this frame, and with it. */
  events: [from: number, to: number];
  arrivedAt: number;
}

interface Move {
  seq: number;
  actions: string[];
}

export class Connection {
  /** The one that is shown, then those that wait their turn. */
  frames: Frame[] = [];
  readonly events: Numbered<unknown>[] = [];
  deadline: number | null = null;
  isLost = false;
  isStalled = false;
  /** Why this table cannot be shown at all. */
  failure: Refusal | null = null;
  pending: Move | null = null;
  onChange = () => {};
  onRefusal = (_: string) => {};

  private socket: WebSocket | null = null;
  private retry = FIRST_RETRY;
  private retrying = 0;
  private isClosed = false;

  constructor(
    readonly id: string,
    readonly token: string | null,
  ) {}

  get latest(): Snapshot | undefined {
    return this.frames.at(-1)?.snapshot;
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
    return request<T>(method, `tables/${this.id}${path}`, { token: this.token, body });
  }

  play(actions: string[]): void {
    if (this.latest && !this.pending) this.send({ seq: this.latest.seq, actions });
  }

  /** Drops the frames before this one. */
  show(frame: Frame): void {
    this.frames = this.frames.slice(Math.max(this.frames.indexOf(frame), 0));
    this.onChange();
  }

  private get pendingKey(): string {
    return tableKey(this.id, "pending");
  }

  private async catchUp(): Promise<void> {
    clearTimeout(this.retrying);
    try {
      const snapshot = await this.ask<Snapshot>("GET", `?since=${this.events.length}`);
      const hasMissed = snapshot.version > (this.latest?.version ?? -1);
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
      socket.send(JSON.stringify({ token: this.token, since: this.events.length }));
    socket.onmessage = (message) => {
      const received = JSON.parse(message.data);
      if (received.error) return;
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

  /** A snapshot may come twice, by the socket and as the reply to a move. */
  private take(snapshot: Snapshot): void {
    const last = this.frames.at(-1);
    if (last && snapshot.version < last.snapshot.version) return;
    for (const event of snapshot.events as Numbered<unknown>[]) this.events[event.n - 1] = event;
    const [now, count] = [performance.now(), this.events.length];
    if (last?.snapshot.version === snapshot.version) {
      last.snapshot = snapshot;
      last.events[1] = count;
    } else {
      const before = last?.snapshot.view ?? null;
      this.frames.push({
        snapshot,
        before,
        events: [last?.events[1] ?? count, count],
        arrivedAt: now,
      });
    }
    this.deadline = snapshot.seconds_left === null ? null : now + snapshot.seconds_left * 1000;
    this.onChange();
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
