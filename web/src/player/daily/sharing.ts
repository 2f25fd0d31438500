import { urlOf } from "../../app/address";
import { unmarked } from "../../locales";
import { dailyPath } from "./hooks";

const EMOJI_IN_A_ROW = 10;

/** Returns a result to share: its words, a picture in rows, and the link to that day's game. */
export function sharedResult(game: string, day: string, words: string[], rows: string[][]): string {
  const lines = rows.flatMap((emoji) =>
    Array.from({ length: Math.ceil(emoji.length / EMOJI_IN_A_ROW) }, (_, at) =>
      emoji.slice(at * EMOJI_IN_A_ROW, (at + 1) * EMOJI_IN_A_ROW).join(""),
    ),
  );
  return unmarked([...words, ...lines, urlOf(dailyPath(game, day)).href].join("\n"));
}
