/** The hunts of the daily mine, as this browser keeps them by their days. */
import { addGames } from "../../../player/database";
import { currentDay, dayAt, isDay, noonOf, shifted } from "../../../player/dates";
import { isOnTime, type Kept, type Start } from "../../../player/entries";
import { settle } from "../../../player/standing";
import { keysUnder, ownName, readStored, writeStored } from "../../../ui/storage";
import { isValidProgress, type Progress, recordOf, type Step, TRIES } from "./progress";

/** How many keys the hunts had when they were last added to the history. */
const KEYS_SEEN = "standing.waves.keys";

/** When a hunt's steps were made. One from release 0.1.0 has none, and was begun on its day. */
interface Times extends Start {
  at: number;
  /** The number of answers before each solution. */
  solvedAfter: number[];
}

export function progressOn(day: string): Progress | null {
  return readStored<Progress | null>(
    `daily.${day}`,
    null,
    (kept) => !kept || isValidProgress(kept),
  );
}

function timesOn(day: string): Times {
  const noon = noonOf(day);
  const isValid = ({ begun, at, begunOn, solvedAfter }: Times) =>
    [begun, at, ...solvedAfter].every(Number.isInteger) && isDay(begunOn);
  const otherwise = { begun: noon, begunOn: day, at: noon, solvedAfter: [] };
  return readStored<Times>(`daily.${day}.times`, otherwise, isValid);
}

export function noteStep(day: string, { answers, wrong }: Progress, step: Step): void {
  const times = { ...timesOn(day), at: Date.now() };
  if (!answers.length && !wrong.length)
    Object.assign(times, { begun: times.at, begunOn: currentDay() });
  const earlier = wrong.map((_, at) => times.solvedAfter[at] ?? answers.length);
  times.solvedAfter = step.type === "solution" ? [...earlier, answers.length] : earlier;
  writeStored(`daily.${day}.times`, times);
}

/** Returns the emoji of a hunt's steps. They tell no label, cell or colour. */
export function pictureOf(day: string, progress: Progress): string[] {
  const { actions } = recordOf(progress, timesOn(day).solvedAfter);
  const emoji: Record<string, string> = { wave: "🌊", cell: "🔍", solve: "❌", resign: "🏳️" };
  const steps = actions.flatMap(({ action }) => emoji[action.split(" ")[0] ?? ""] ?? []);
  return progress.end?.isSolved ? [...steps.slice(0, -1), "💎"] : steps;
}

/** Whether the hunter has asked or drawn anything on that day's mine, and has not finished. */
export function isUnderWay(day: string): boolean {
  const { answers = [], wrong = [], end, pending } = progressOn(day) ?? {};
  const hasDraft = readStored(`daily.${day}.draft`, [], Array.isArray).length > 1;
  return !end && (answers.length + wrong.length > 0 || Boolean(pending) || hasDraft);
}

export function begunOn(day: string): string | undefined {
  if (!isUnderWay(day)) return undefined;
  const { answers = [], wrong = [], pending } = progressOn(day) ?? {};
  // A draft is no move, so the first is still to come.
  return answers.length || wrong.length || pending ? timesOn(day).begunOn : currentDay();
}

function daysStored(): string[] {
  return [...new Set(keysUnder("daily.").map((key) => key.split(".")[1]))].filter(isDay).sort();
}

export function daysUnderWay(): string[] {
  return daysStored().filter(isUnderWay);
}

/**
 * Returns the day that the address asks for, if it has come. Otherwise it is today, or yesterday if
 * that hunt is under way and today's mine has not been opened.
 */
export function dayToOpen(asked: string | null): string {
  const today = currentDay();
  const yesterday = shifted(today, -1);
  if (isDay(asked) && (asked <= today || progressOn(asked)?.end || isUnderWay(asked))) return asked;
  return isUnderWay(yesterday) && !progressOn(today) && !isUnderWay(today) ? yesterday : today;
}

/** Returns a finished hunt for the history. The same hunt has the same id on every device. */
export function keptOn(day: string): Kept | null {
  const progress = progressOn(day);
  if (!progress?.end) return null;
  const { answers, wrong, end } = progress;
  const { begun, begunOn, at, solvedAfter } = timesOn(day);
  const steps = [...answers.map(({ question }) => question), wrong.length, end.isSolved].join();
  const hash = [...steps].reduce(
    (sum, each) => (sum * 31 + each.charCodeAt(0)) % 2 ** 31,
    begun % 1000,
  );
  const players = { names: [ownName() || "Player"], bots: [null] };
  return {
    record: { ...recordOf(progress, solvedAfter), ...players },
    entry: {
      ...players,
      id: `daily${day.replaceAll("-", "")}_${hash.toString(36)}`,
      game: "waves",
      at,
      kind: "daily",
      seat: 0,
      places: [0],
      score: end.isSolved ? answers.length : null,
      gaveUp: !end.isSolved && wrong.length < TRIES,
      daily: { day, begun, isOnTime: isOnTime(day, begunOn, dayAt(at)), par: null },
    },
  };
}

export async function keepHunts(days: string[]): Promise<void> {
  const hunts = days.flatMap((day) => keptOn(day) ?? []);
  if (!hunts.length) return;
  await addGames(hunts);
  await settle("waves");
}

/** Adds the hunts that the history may lack, such as those of release 0.1.0. */
export async function keepFinished(): Promise<void> {
  const keys = keysUnder("daily.").length;
  if (keys === readStored(KEYS_SEEN, 0)) return;
  await keepHunts(daysStored());
  writeStored(KEYS_SEEN, keys);
}
