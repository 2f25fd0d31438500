/** Which stored values go into a backup, and which of a backup's are taken. It has no I/O. */
import type { Merged } from "../../app/edition";
import type { Stored } from "../../ui/migrations";

/** Only these are saved or loaded, so no token can be, whatever key later holds one. */
const PORTABLE =
  /^(name|pace|sound|light meter|(form|opponents|daily|challenge|referee|waves|table\.lesson-\w+)\..+)$/;
/** The notes of a table, which go only with the table. The two left out are unsent requests. */
const TABLE_NOTE = /^table\.(\w+)\.(?!entering$|.*pending$)/;
const HUNT = /^(daily\.[\d-]+|challenge\.v\d+-\w+)/;
const LESSON = /^table\.lesson-\w+\./;
const PUZZLES = /^waves\.puzzles\.\w+$/;
const COURSE = "waves.course.solved";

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

function startsWith(whole: unknown[], start: unknown[]): boolean {
  return same(whole.slice(0, start.length), start);
}

function isHistory(value: unknown): boolean {
  return Array.isArray(value) && typeof value[0] === "object";
}

// biome-ignore lint/suspicious/noExplicitAny: a file's value may be anything, so a throw means no
type Value = any;

/** Returns the lists that play adds to, in a hunt or the Referee's game, after what is fixed. */
function progressOf({ game, answers, wrong, end }: Value): unknown[][] {
  return game
    ? [[game.setup, game.starter], game.mines, game.moves]
    : [answers, wrong, end ? [end] : []];
}

/** The backup's value is taken only if it has come from this device's, by going on. */
function compare(key: string, theirs: Stored, own: Stored): Merged {
  const [ahead, behind]: Value[] = [theirs[key] ?? null, own[key] ?? null];
  if (same(ahead, behind)) return "same";
  if (behind === null) return "taken";
  try {
    if (isHistory(behind)) return startsWith(ahead, behind) ? "taken" : "kept";
    if (key !== gameOf(key)) return "kept";
    if (LESSON.test(key)) return ahead > behind ? "taken" : "kept";
    const [more, less] = [progressOf(ahead), progressOf(behind)];
    if (same(more, less)) return "same";
    // A mine or a solution that is being entered is a step that the backup lacks.
    const isBusy = behind.end || (behind.game && own["referee.entry"]);
    return !isBusy && less.every((list, at) => startsWith(more[at] ?? [], list)) ? "taken" : "kept";
  } catch {
    return "kept";
  }
}

/** Returns the values to store, and how many games and notes stay as this device has them. */
export function merge(theirs: Stored, own: Stored, tables: Map<string, Merged>): [Stored, number] {
  const taken: Stored = {};
  let kept = [...tables.values()].filter((each) => each === "kept").length;
  for (const [key, value] of Object.entries(portable(theirs, new Set(tables.keys())))) {
    const game = gameOf(key);
    const table = tables.get(TABLE_NOTE.exec(key)?.[1] ?? "");
    const ofGame = game ? compare(game, theirs, own) : (table ?? "same");
    const outcome = ofGame === "same" ? compare(key, theirs, own) : ofGame;
    if (PUZZLES.test(key) && own[key]) taken[key] = bothSolved(value, own[key]);
    else if (key === COURSE && own[key]) taken[key] = [...new Set([own[key], value].flat())];
    else if (outcome === "taken") taken[key] = value;
    const isCounted = key === game ? !LESSON.test(key) : ofGame === "same" && isHistory(value);
    if (outcome === "kept" && isCounted) kept++;
  }
  return [taken, kept];
}

function bothSolved(theirs: Value, own: Value): unknown {
  const solved = [...new Set([own.solved, theirs.solved].flat().filter(Number.isInteger))];
  const next = [own.next, theirs.next].filter(Number.isInteger).find((at) => !solved.includes(at));
  return { next: next ?? own.next, solved };
}
