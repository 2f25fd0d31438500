/** The contract between the shell and a game: the shell gives a `Table` to the game's `GameUI`. */
import type { ComponentChildren } from "preact";
import type {
  CueView,
  GameListing,
  Outcome,
  Remark,
  RungListing,
  SeatView,
} from "../../transport/calls.gen";
import type { Voice } from "../words";

/** The kind of seat that a person plays. Every other kind is a bot's level. */
export const HUMAN = "human";

/** An event with its number in the seat's log, from 1. */
export type Numbered<E> = E & { n: number };
export type CommonEvent =
  { type: "resigned"; seat: number } | { type: "over"; winners: number[]; scores: number[] };

export interface Line {
  /** The number of the event that began it. A line may grow, as a combat's does. */
  n: number;
  text: string;
  isHeading?: boolean;
  /** Marks a line that nobody should miss. */
  isNotice?: boolean;
}

/** The table as it is shown, which lags behind the server while others' moves are shown. */
export interface Table<V = unknown, E = unknown, O = unknown> {
  id: string;
  /** Returns the storage key for one of this seat's own notes. */
  key(name: string): string;
  seat: number | null;
  seats: SeatView[];
  /** The seats of people for whom a bot is playing. */
  standIns?: number[];
  options: O;
  view: V;
  /** The view before the move that is being shown, unless the page has only just opened. */
  before: V | null;
  events: Numbered<E>[];
  /** The events of the move that is being shown. */
  newEvents: Numbered<E>[];
  log: Line[];
  voice: Voice;
  toAct: number[];
  /** The legal actions. It is empty unless the player can act right now. */
  legal: string[];
  /** What the server says each legal action would do, in the game's own form. */
  previews: Record<string, unknown>;
  version: number;
  result: Outcome | null;
  /** When the timer runs out, by `performance.now()`. */
  deadline: number | null;
  /** How long a usual move is shown, in milliseconds. */
  beat: number;
  /** The event that ended a round. Later moves are not shown until the player dismisses it. */
  interlude: Numbered<E> | null;
  endInterlude(): void;
  play(...actions: string[]): void;
  /** Shows a short message in answer to a tap. */
  explain(text: string): void;
  /** Shows why the action is not allowed now. On the player's turn, the server gives the reason. */
  explainWhyNot(action?: string): void;
  /** Skips the moves that are waiting to be shown. It is null when the player is not waiting. */
  skip: (() => void) | null;
  /** Why the player is being kept waiting, such as a lost connection. */
  trouble?: string | null;
  explanation: string | null;
  endButtons?: ComponentChildren;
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

export interface ReviewBoardProps<V = unknown, E = unknown, O = unknown> {
  table: Table<V, E, O>;
  /** Whose play is being reviewed. */
  seat: number;
  remark: Remark | null;
}

/** One of a game's pages that is not a table. Its path is `/GAME/ID`. */
export interface ExtraPage {
  id: string;
  title: string;
  blurb: string;
  Page(props: { game: GameListing & { ui: GameUI } }): ComponentChildren;
}

export interface DailyUI {
  /** The game's name, short enough for a tile. */
  title: string;
  /** Draws a score, for a result to share. */
  emoji?(score: number): string[];
  // A daily that has a page of its own, and no table, supplies these three.
  /** The day of its first move, while it is under way. */
  begunOn?(day: string): string | undefined;
  daysUnderWay?(): string[];
  /** Adds its finished games to the history. */
  keepFinished?(): Promise<void>;
}

/** All that the page needs to show one game. `V`, `E` and `O` are its view, event and options. */
export interface GameUI<V = unknown, E = unknown, O = unknown> {
  id: string;
  /** Its folder in `games`, unless that is its id. The style sheets there apply to it. */
  folder?: string;
  /**
   * What "Play now" starts against this opponent, or with none, and roughly how long it takes.
   * The words follow a colon.
   */
  quick: { what(rival?: RungListing): string; minutes?: number };
  /** How the history counts a result, unless that is in points and more are better. */
  score?: {
    words(score: number): string;
    isLowBetter?: boolean;
    of?(record: object, seat: number, points: number): number | null;
  };
  daily?: DailyUI;
  lessonMinutes?: number;
  /** A page that teaches more, which the end of the lesson links to. */
  afterLesson?: { to: string; label: string };
  keys?: [keys: string, use: string][];
  /** The label of the button that offers a full game, after one from "Play now". */
  fullMatch?: string;
  /** The options that are for designers. The form folds them away, with the components. */
  designersOptions?: string[];
  extraPages?: { heading: string; pages: ExtraPage[] };
  Picture(): ComponentChildren;
  /** The rules page. Given a table's options, it tells all of that table's rules. */
  Rules(props: { options?: O }): ComponentChildren;
  Table(props: { table: Table<V, E, O> }): ComponentChildren;
  /** The board in a review, with its secrets open. */
  ReviewBoard(props: ReviewBoardProps<V, E, O>): ComponentChildren;
  narrate(events: Numbered<E>[], voice: Voice, options: O): Line[];
  /** Returns for how many beats to show a move, by default 1. It must not depend on a secret. */
  beats?(newEvents: Numbered<E>[], view: V): number;
  /** Whether play should pause at this event until the player goes on. */
  isInterlude?(event: Numbered<E>): boolean;
}

export function namesOf(seats: SeatView[]): string[] {
  return seats.map(({ name }) => name ?? "");
}

export function resignedIn(view: unknown): number[] {
  return (view as { resigned?: number[] } | null)?.resigned ?? [];
}
