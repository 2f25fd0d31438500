/** Queues a game's positions to be shown one by one. A table and a lesson each extend this. */

import type { Snapshot } from "../../transport/calls.gen";
import type { Numbered } from "./types";

/** The part of a snapshot that does not depend on a room. */
export type Position = Omit<
  Snapshot,
  "game" | "room" | "caution" | "origin" | "notice" | "seconds_left" | "seat_log"
>;

/** One position in the queue, with what led to it. */
export interface Frame<S extends Position = Position> {
  snapshot: S;
  /** The view of the frame before. */
  before: Position["view"];
  /** How many events there were before this frame, and with it. */
  events: [from: number, to: number];
  arrivedAt: number;
}

export abstract class Playback<S extends Position = Position> {
  /** The frame on show, followed by those that are still to be shown. */
  frames: Frame<S>[] = [];
  events: Numbered<unknown>[] = [];
  deadline: number | null = null;
  onChange = () => {};
  onRefusal = (_: string) => {};

  constructor(readonly id: string) {}

  abstract play(actions: string[]): void;
  /** Asks why the action is not allowed. If it rejects, the message is fit to show. */
  abstract whyNot(action?: string): Promise<string | null>;
  /** Whether a move is on its way. */
  abstract get isBusy(): boolean;

  get latest(): S | undefined {
    return this.frames.at(-1)?.snapshot;
  }

  /** Shows this frame, and drops those before it. */
  show(frame: Frame): void {
    this.frames = this.frames.slice(Math.max(this.frames.indexOf(frame as Frame<S>), 0));
    this.onChange();
  }

  /** Queues a snapshot. One that comes twice, by the socket and as a reply, updates its frame. */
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
