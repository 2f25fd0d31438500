/** What the app gives a game's table, and what a game gives the app. */
import type { ComponentChildren } from "preact";
import type { CueView, Outcome, Remark, SeatView } from "../app/server.gen";
import type { Voice } from "./words";

export type Numbered<E> = E & { n: number };
export type CommonEvent =
  { type: "resigned"; seat: number } | { type: "over"; winners: number[]; scores: number[] };

export interface Line {
  /** The number of the event that began it. A line may grow, as a combat's does. */
  n: number;
  text: string;
  isHeading?: boolean;
  /** Nobody should miss it. */
  isNotice?: boolean;
}

/** The table as it is shown, which is behind the server while others' moves play out. */
export interface Table<V = unknown, E = unknown, O = unknown> {
  id: string;
  /** Where this seat keeps a note of its own. */
  key(name: string): string;
  seat: number | null;
  seats: SeatView[];
  /** The people for whom a bot is playing. */
  standIns: number[];
  options: O;
  view: V;
  /** The view before the move that is being shown, unless the page has only just opened. */
  before: V | null;
  events: Numbered<E>[];
  /** The events of the move that is being shown. */
  fresh: Numbered<E>[];
  log: Line[];
  voice: Voice;
  toAct: number[];
  /** Empty unless the player can decide this moment. */
  legal: string[];
  previews: Record<string, unknown>;
  version: number;
  result: Outcome | null;
  /** When the timer runs out, by `performance.now()`. */
  deadline: number | null;
  /** Milliseconds for which one move is shown. */
  beat: number;
  /** The end of a round, which holds later moves back until the player goes on. */
  interlude: Numbered<E> | null;
  goOn(): void;
  play(...actions: string[]): void;
  explain(text: string): void;
  /** Says why the action cannot be played now, in the server's words if it is our turn. */
  explainWhyNot(action?: string): void;
  skip: (() => void) | null;
  /** Why the player is being kept waiting, if it is unusual. */
  trouble: string | null;
  explanation: string | null;
  /** The buttons for playing again. */
  again: ComponentChildren;
  /** In a lesson, the move that is being taught. */
  cue: CueView | null;
  dock: Dock;
}

/** What a room or a lesson shows in place of the game's own words and buttons. */
export interface Dock {
  headline?: string;
  detail?: ComponentChildren;
  actions?: ComponentChildren;
  /** Buttons after the game's own. */
  more?: ComponentChildren;
  /** How much of a lesson is done, from 0 to 1. */
  progress?: number;
}

/** A position in a review. */
export interface Opening<V = unknown, E = unknown, O = unknown> {
  table: Table<V, E, O>;
  /** Whose play is being reviewed. */
  seat: number;
  remark: Remark | null;
}

/** A page of a game's own, apart from its tables, at `/GAME/ID`. */
export interface Extra {
  id: string;
  title: string;
  blurb: string;
  Page(): ComponentChildren;
}

export interface Drawn<V = unknown, E = unknown, O = unknown> {
  id: string;
  /** What "Play now" starts, and roughly how long it takes. */
  quick: { what: string; minutes?: number };
  /** Only a game with a lesson has it. */
  lessonMinutes?: number;
  /** The keys that only this game has. */
  keys?: [keys: string, use: string][];
  /** What the end of "Play now" offers instead. */
  fullMatch?: string;
  /** The options that size the deal. The form tucks them away, with the list of components. */
  dealOptions?: string[];
  extras?: { heading: string; pages: Extra[] };
  Picture(): ComponentChildren;
  /** At a table, its numbers are that table's. */
  Rules(props: { options?: O }): ComponentChildren;
  Table(props: { table: Table<V, E, O> }): ComponentChildren;
  /** The board alone, with its secrets open. */
  Opened(props: Opening<V, E, O>): ComponentChildren;
  narrate(events: Numbered<E>[], voice: Voice): Line[];
  /** How many beats a move deserves; 1 unless given. It may depend on nothing secret. */
  beats?(fresh: Numbered<E>[], view: V): number;
  isInterlude?(event: Numbered<E>): boolean;
}

/** Whether the game ended because all but one player had resigned. */
export function wasResigned({ view, seats }: Table): boolean {
  return resignedIn(view).length >= Math.max(seats.length - 1, 1);
}

export function resignedIn(view: unknown): number[] {
  return (view as { resigned?: number[] } | null)?.resigned ?? [];
}
