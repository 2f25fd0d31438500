/** A game's positions, in the order in which they are shown. A table and a lesson each fill one. */
import type { Numbered } from "../ui/table";
import type { Snapshot } from "./server.gen";

export type Shown = Omit<
  Snapshot,
  "game" | "room" | "caution" | "notice" | "seconds_left" | "seat_log"
>;

export interface Frame<S extends Shown = Shown> {
  snapshot: S;
  before: Shown["view"];
  /** How many events there were before this frame, and with it. */
  events: [from: number, to: number];
  arrivedAt: number;
}

export abstract class Reel<S extends Shown = Shown> {
  /** The one that is shown, then those that wait their turn. */
  frames: Frame<S>[] = [];
  events: Numbered<unknown>[] = [];
  deadline: number | null = null;
  onChange = () => {};
  onRefusal = (_: string) => {};

  constructor(readonly id: string) {}

  abstract play(actions: string[]): void;
  /** Rejects with a message that is fit to show. */
  abstract whyNot(action?: string): Promise<string | null>;
  /** Whether a move is on its way. */
  abstract get isBusy(): boolean;

  get latest(): S | undefined {
    return this.frames.at(-1)?.snapshot;
  }

  /** Drops the frames before this one. */
  show(frame: Frame): void {
    this.frames = this.frames.slice(Math.max(this.frames.indexOf(frame as Frame<S>), 0));
    this.onChange();
  }

  /** A snapshot may come twice, by the socket and as the reply to a move. */
  protected take(snapshot: S): void {
    const last = this.frames.at(-1);
    for (const event of snapshot.events as Numbered<unknown>[]) this.events[event.n - 1] = event;
    const count = this.events.length;
    if (last?.snapshot.version === snapshot.version) {
      last.snapshot = snapshot;
      last.events[1] = count;
    } else {
      this.frames.push({
        snapshot,
        before: last?.snapshot.view ?? null,
        events: [last?.events[1] ?? count, count],
        arrivedAt: performance.now(),
      });
    }
    this.onChange();
  }
}
