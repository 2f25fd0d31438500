/** Which stored values go into a backup, and which of a backup's are taken. It has no I/O. */
import type { Merged } from "../../app/edition";
import type { Stored } from "../../ui/migrations";

/** Only these are saved or loaded, so no token can be, whatever key later holds one. */
const PORTABLE =
  /^(name|pace|sound|light meter|(form|daily|challenge|referee|waves|table\.lesson-\w+)\..+)$/;
/** The notes of a table, which go only with the table. The two left out are unsent requests. */
const TABLE_NOTE = /^table\.(\w+)\.(?!entering$|.*pending$)/;
const HUNT = /^(daily\.[\d-]+|challenge\.v\d+-\w+)/;
const LESSON = /^table\.lesson-\w+\./;
const PUZZLES = /^waves\.puzzles\.\w+$/;

export function portable(stored: Stored, tables: Set<string>): Stored {
  const isPortable = (key: string) =>
    PORTABLE.test(key) || tables.has(TABLE_NOTE.exec(key)?.[1] ?? "");
  return Object.fromEntries(
    Object.entries(stored).filter(([key, value]) => value !== null && isPortable(key)),
  );
}

/** Returns the key of the game that this key holds, or is a draft for. */
function gameOf(key: string): string | undefined {
  if (/^referee\.(game|entry)$/.test(key)) return "referee.game";
  return HUNT.exec(key)?.[0] ?? LESSON.exec(key)?.[0].concat("progress");
}

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export function startsWith(whole: unknown[], start: unknown[]): boolean {
  return same(whole.slice(0, start.length), start);
}

// biome-ignore lint/suspicious/noExplicitAny: a file's value may be anything, so a throw means no
type Value = any;

/** Whether the backup's value has come from this device's, by playing on. */
function isAhead(key: string, theirs: Value, own: Value): boolean {
  // A list of objects is an undo history.
  if (typeof own[0] === "object") return theirs.some((step: unknown) => same(step, own.at(-1)));
  if (key !== gameOf(key)) return false;
  if (LESSON.test(key)) return theirs > own;
  const [ahead, behind] = [theirs.game ?? theirs, own.game ?? own];
  const fields = own.game ? ["mines", "moves"] : ["answers", "wrong"];
  const isSameGame = !own.end && same([ahead.setup, ahead.starter], [behind.setup, behind.starter]);
  return isSameGame && fields.every((field) => startsWith(ahead[field], behind[field]));
}

function compare(key: string, theirs: unknown, own: unknown): Merged {
  if (same(theirs ?? null, own ?? null)) return "same";
  try {
    return (own ?? null) === null || isAhead(key, theirs, own) ? "taken" : "kept";
  } catch {
    return "kept";
  }
}

/** Returns the values to store, and how many games this device has kept in place of the backup's. */
export function merge(theirs: Stored, own: Stored, tables: Map<string, Merged>): [Stored, number] {
  const taken: Stored = {};
  let kept = [...tables.values()].filter((each) => each === "kept").length;
  for (const [key, value] of Object.entries(portable(theirs, new Set(tables.keys())))) {
    const game = gameOf(key);
    const table = tables.get(TABLE_NOTE.exec(key)?.[1] ?? "");
    const ofGame = game ? compare(game, theirs[game], own[game]) : (table ?? "same");
    if (key === game && ofGame === "kept" && !LESSON.test(key)) kept++;
    if (PUZZLES.test(key) && own[key]) taken[key] = bothSolved(value, own[key]);
    else if ((ofGame === "same" ? compare(key, value, own[key]) : ofGame) === "taken")
      taken[key] = value;
  }
  // What was being entered for an earlier step may be a secret mine.
  if ("referee.game" in taken) taken["referee.entry"] ??= null;
  return [taken, kept];
}

function bothSolved(theirs: Value, own: Value): unknown {
  const solved = [...new Set([own.solved, theirs.solved].flat().filter(Number.isInteger))];
  const next = [own.next, theirs.next].filter(Number.isInteger).find((at) => !solved.includes(at));
  return { next: next ?? own.next, solved };
}
