import type { Table } from "../../ui/table";

/** The page reads only the text that the server adds to a game's own fields. */
export interface PlainView {
  _board: string;
  /** In a review, the board as each seat saw it. */
  _boards?: string[];
}

export interface PlainEvent {
  type: string;
  _text?: string;
}

export type PlainTable = Table<PlainView, PlainEvent>;
