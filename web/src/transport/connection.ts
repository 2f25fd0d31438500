/** Keeps one table's snapshots coming, and sees that each move arrives exactly once. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { IS_OFFLINE } from "../app/edition";
import { t } from "../locales";
import { useRedraw } from "../ui/hooks";
import { readStored, seatKey, writeStored } from "../ui/storage";
import { Playback } from "../ui/table/playback";
import { transport, withResend } from ".";
import type { EntryView, Snapshot } from "./calls.gen";
import type { Args, Caller, CallName, Refusal, Reply, Unsubscribe } from "./types";

const FIRST_RETRY = 300;
const LONGEST_RETRY = 3000;
const STALLED_AFTER = 1500;

/** A shared device asks for this seat while it changes hands, and is shown no secrets. */
export const NO_SEAT = -1;
/** A value of `since` that asks for no events. */
export const NO_EVENTS = 2 ** 31;

/** The calls that are made at a table, and their other arguments. */
export type TableCall = { [N in CallName]: "table_id" extends keyof Args<N> ? N : never }[CallName];
export type TableArgs<N extends TableCall> = Omit<Args<N>, "table_id">;

interface Move {
  seq: number;
  actions: string[];
}

/** Returns a connection that is open while the component is shown, and redraws it. */
export function useConnection(id: string, token: string | null, seat?: number): Connection {
  const redraw = useRedraw();
  const connection = useMemo(() => new Connection(id, token, seat), [id, token, seat]);
  useLayoutEffect(() => {
    connection.onChange = redraw;
    return connection.open();
  }, [connection]);
  return connection;
}

export class Connection extends Playback<Snapshot> {
  isLost = false;
  /** The last refusal's message, while the connection is lost. */
  lostBecause = "";
  isStalled = false;
  /** Why this table cannot be shown at all. */
  failure: Refusal | null = null;
  seatLog: EntryView[] = [];

  private readonly caller: Caller;
  private readonly pendingKey: string;
  private pending: Move | null = null;
  private unsubscribe: Unsubscribe | null = null;
  private retryDelay = FIRST_RETRY;
  private retryTimer = 0;
  private isClosed = false;

  /** `seat` picks among those that share the token. */
  constructor(
    id: string,
    readonly token: string | null,
    seat?: number,
  ) {
    super(id);
    this.caller = { token, seat };
    this.pendingKey = seatKey(id, seat ?? null, "pending");
  }

  get isBusy(): boolean {
    return this.pending !== null;
  }

  /** Why the player is being kept waiting, if it is unusual. */
  get trouble(): string | null {
    if (this.isStalled) return t("Your move has not been saved yet. Still trying…");
    if (this.isLost)
      return IS_OFFLINE ? this.lostBecause : t("The connection is lost. Trying again…");
    return this.frames.length === 1 ? (this.latest?.notice ?? null) : null;
  }

  /** Returns the function that closes it. */
  open(): () => void {
    this.catchUp();
    const unsent = readStored<Move | null>(this.pendingKey, null);
    if (unsent && this.token) this.send(unsent);
    return () => {
      this.isClosed = true;
      this.stopListening();
    };
  }

  /** Makes a call at this table, as this connection's seat. */
  call<N extends TableCall>(name: N, args: TableArgs<N>, token = this.token): Promise<Reply<N>> {
    const caller = { ...this.caller, token };
    return transport.call(name, { ...args, table_id: this.id } as Args<N>, caller);
  }

  /** As `call`, for a change to the room, which is sent again if its reply is lost. */
  change<N extends TableCall>(name: N, args: TableArgs<N>, token = this.token): Promise<Reply<N>> {
    return withResend(() => this.call(name, args, token));
  }

  play(actions: string[]): void {
    if (this.latest && !this.pending) this.send({ seq: this.latest.seq, actions });
  }

  async whyNot(action?: string): Promise<string | null> {
    if (!action) return t("That cannot be done just now.");
    return (await this.call("why_not", { action })).reason;
  }

  private async catchUp(): Promise<void> {
    try {
      let snapshot = await this.call("look", { since: this.events.length });
      if (this.latest && snapshot.seat !== this.latest.seat) {
        // Each seat has a log of its own.
        snapshot = await this.call("look", { since: 0 });
        [this.frames, this.events] = [[], []];
      }
      this.isLost = false;
      this.take(snapshot);
      this.listen();
    } catch (error) {
      const refusal = error as Refusal;
      if (refusal.isTemporary) this.reconnect();
      else this.failure = refusal;
      this.isLost = true;
      this.lostBecause = refusal.message;
    }
    this.onChange();
  }

  private listen(): void {
    if (this.isClosed) return;
    this.unsubscribe = transport.subscribe(this.id, this.events.length, this.caller, {
      onSnapshot: (snapshot) => {
        if (snapshot.seat !== this.latest?.seat) return this.reconnect();
        this.retryDelay = FIRST_RETRY;
        this.take(snapshot);
      },
      onLost: () => this.reconnect(),
    });
  }

  private stopListening(): void {
    clearTimeout(this.retryTimer);
    this.unsubscribe?.();
    this.unsubscribe = null;
  }

  private reconnect(): void {
    this.stopListening();
    if (this.isClosed) return;
    this.retryTimer = setTimeout(() => this.catchUp(), this.retryDelay);
    this.retryDelay = Math.min(this.retryDelay * 2, LONGEST_RETRY);
  }

  protected override take(snapshot: Snapshot): void {
    const { latest } = this;
    if (latest && snapshot.version < latest.version) return;
    for (const entry of snapshot.seat_log) this.seatLog[entry.number] = entry;
    const left = snapshot.seconds_left;
    this.deadline = left === null ? null : performance.now() + left * 1000;
    super.take(snapshot);
  }

  /** The core takes the same move twice as once, so it is safe to send until it answers. */
  private async send(move: Move): Promise<void> {
    this.setPending(move);
    const stallTimer = setTimeout(() => {
      this.isStalled = true;
      this.onChange();
    }, STALLED_AFTER);
    while (!(await this.deliver(move))) {
      await new Promise((resolve) => setTimeout(resolve, STALLED_AFTER));
      if (this.isClosed) return;
    }
    clearTimeout(stallTimer);
    this.isStalled = false;
    this.setPending(null);
  }

  private async deliver(move: Move): Promise<boolean> {
    try {
      const reply = await this.call("move", { ...move, since: this.events.length });
      // The subscription may have said more since, such as who is connected.
      if (reply.version !== this.latest?.version) this.take(reply);
    } catch (error) {
      const { isTemporary, code, message } = error as Refusal;
      if (isTemporary) return false;
      this.onRefusal(
        code === "stale_seq" ? t("The game moved on before your move arrived.") : message,
      );
    }
    return true;
  }

  private setPending(move: Move | null): void {
    this.pending = move;
    writeStored(this.pendingKey, move);
    this.onChange();
  }
}
