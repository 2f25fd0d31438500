/** A finished game as the history keeps it, and what follows from a list of them. It has no I/O. */
import type { Par, RatingView, Summary } from "../transport/calls.gen";
import { isDay, shifted } from "./dates";

/** Far more than any match reaches. */
const MAX_SCORE = 1e7;

export type Origin = NonNullable<Summary["origin"]>;

export interface Entry {
  /** Its table's id, which is the same on every device. */
  id: string;
  game: string;
  /** When the player last moved in it. */
  at: number;
  kind: Origin["kind"] | "other";
  /** It is null for a game that was watched, or played on a shared device. */
  seat: number | null;
  names: string[];
  /** Each seat's level, or null for a person. */
  bots: (string | null)[];
  /** How many seats each finished behind. */
  places: number[];
  /** The player's, as the game's `score` counts it. It is null if they gave up or failed. */
  score: number | null;
  gaveUp: boolean;
  daily?: Attempt;
  /** After this game, which was the player's `games`-th rated one. */
  rating?: RatingView & { games: number };
}

export interface Attempt {
  day: string;
  begun: number;
  isOnTime: boolean;
  /** As it was when it was first asked for, since a later expert may set another. */
  par: Par | null;
}

export type DailyEntry = Entry & { daily: Attempt };

/** An entry with its record, which also has the players' names and the bots' levels. */
export interface Kept {
  entry: Entry;
  record: object;
}

/** When a player first moved in a game. The day is kept, since they may then change time zone. */
export interface Start {
  begun: number;
  begunOn: string;
}

/** A game that was begun on its day may run on past midnight. */
export function isOnTime(day: string, begunOn: string, endedOn: string): boolean {
  return begunOn <= day && endedOn <= shifted(day, 1);
}

export function placeOf({ seat, places }: Entry): number | null {
  return seat === null ? null : (places[seat] ?? null);
}

export function isWin(entry: Entry): boolean {
  return placeOf(entry) === 0 && entry.score !== null;
}

/** Orders games in the same way on every device. */
export function oldestFirst(one: Entry, other: Entry): number {
  return one.at - other.at || (one.id < other.id ? -1 : 1);
}

/** Returns each day's first attempt. There is a second only if two devices played it. */
export function firstAttempts(entries: Entry[]): Map<string, DailyEntry> {
  const dailies = entries.filter((entry): entry is DailyEntry => Boolean(entry.daily));
  dailies.sort((one, other) => other.daily.begun - one.daily.begun || oldestFirst(other, one));
  return new Map(dailies.map((entry) => [entry.daily.day, entry]));
}

/** Days in a row, each played on time. */
export interface Run {
  length: number;
  last: string;
}

export function runsIn(days: Map<string, DailyEntry>): Run[] {
  const runs: Run[] = [];
  for (const day of [...days.keys()].filter((each) => days.get(each)?.daily.isOnTime).sort()) {
    const length = runs.at(-1)?.last === shifted(day, -1) ? (runs.pop()?.length ?? 0) : 0;
    runs.push({ length: length + 1, last: day });
  }
  return runs;
}

/** Today's game may be still to come. After a flight west, the last day may be tomorrow. */
export function streakOn(today: string, latest: Run | undefined): number {
  return latest && latest.last >= shifted(today, -1) ? latest.length : 0;
}

/** Returns 1 for better than par, 0 for level, and -1 for worse. Places break a tie. */
export function againstPar(entry: Entry, isLowBetter = false): number | null {
  const { score, daily } = entry;
  if (score === null || !daily?.par) return null;
  const lead = isLowBetter ? daily.par.score - score : score - daily.par.score;
  return Math.sign(lead || daily.par.place - (placeOf(entry) ?? 0));
}

/** Returns this device's entry, with a par that only another device had got. */
export function joined(own: Entry, theirs: Entry): Entry {
  const par = own.daily?.par ?? theirs.daily?.par;
  return own.daily && par ? { ...own, daily: { ...own.daily, par } } : own;
}

/** For an entry from a file, which anyone can have changed. It may throw. */
export function isEntry(entry: Entry): boolean {
  const { id, game, at, kind, seat, names, bots, places, score, daily, rating } = entry;
  const isText = (value: unknown) => typeof value === "string";
  const isTime = (value: number) => Number.isFinite(value) && new Date(value).getFullYear() < 3000;
  const isWhole = (...values: unknown[]) => values.every(Number.isInteger);
  return (
    [id, game, kind, ...names].every(isText) &&
    /^\w+$/.test(id) &&
    isTime(at) &&
    bots.every((each) => each === null || isText(each)) &&
    places.every((each) => isWhole(each) && each >= 0 && each < places.length) &&
    [names, bots].every((each) => Array.isArray(each) && each.length === places.length) &&
    (seat === null || (isWhole(seat) && seat in places)) &&
    (score === null || (isWhole(score) && Math.abs(score) < MAX_SCORE)) &&
    (!daily || (isDay(daily.day) && isTime(daily.begun))) &&
    (!daily?.par || isWhole(daily.par.score, daily.par.place)) &&
    (!rating ||
      (Math.abs(rating.value) < 1e4 &&
        rating.deviation > 0 &&
        rating.deviation < 1e4 &&
        [rating.value, rating.deviation, rating.games].every(Number.isFinite) &&
        isText(rating.level)))
  );
}
