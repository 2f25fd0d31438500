/**
 * Where a player stands in one game: their rating, streak and latest dailies. It is worked out from
 * the history and kept in `localStorage`, so that the home page need not read the history.
 */
import { useEffect, useState } from "preact/hooks";
import { transport } from "../transport";
import { useLoaded } from "../transport/hooks";
import { announceStored, readStored, useStored, writeStored } from "../ui/storage";
import { amend, entriesOf } from "./database";
import {
  type DailyEntry,
  type Entry,
  firstAttempts,
  isWin,
  oldestFirst,
  type Run,
  runsIn,
} from "./entries";

/** Time zones are up to 26 hours apart, so today is among the last three days played. */
const LATEST_DAYS = 3;
/** The most that the call `rate` takes. */
const RATED_AT_ONCE = 100;
/** The window's event after the history has changed in this tab. */
const CHANGED = "historychanged";

export interface Standing {
  games: number;
  hasWon: boolean;
  latestDays: DailyEntry[];
  latestRun?: Run;
  rating?: Entry["rating"];
  /** Whether some games have yet to be rated, as when the server could not be reached. */
  isBehind: boolean;
}

const NO_STANDING: Standing = { games: 0, hasWon: false, latestDays: [], isBehind: false };

const keyOf = (game: string) => `standing.${game}`;
const isStanding = ({ latestDays }: Standing) => Array.isArray(latestDays);

export function standingIn(game: string): Standing {
  return readStored(keyOf(game), NO_STANDING, isStanding);
}

export function useStanding(game: string): Standing {
  return useStored(keyOf(game), NO_STANDING, isStanding)[0];
}

/** Returns the rated games in order, and how many of them already have the right rating. */
export function ratedIn(entries: Entry[]): [rated: Entry[], done: number] {
  const rated = entries.filter(({ kind, seat }) => kind === "rated" && seat === 0);
  rated.sort(oldestFirst);
  // Another device's games may have come in between.
  const wrong = rated.findIndex(({ rating }, at) => rating?.games !== at + 1);
  return [rated, wrong < 0 ? rated.length : wrong];
}

/** Brings the standing up to date after a change to the history, and then rates any new games. */
export async function settle(game: string): Promise<void> {
  const [rated, done] = await sumUp(game);
  if (done === rated.length) return;
  try {
    await rateFrom(game, rated, done);
  } catch {
    // The standing says that it is behind, so this is tried again.
  }
  await sumUp(game);
}

async function sumUp(game: string): Promise<ReturnType<typeof ratedIn>> {
  const entries = await entriesOf(game);
  const [days, [rated, done]] = [firstAttempts(entries), ratedIn(entries)];
  const latest = [...days.keys()].sort().slice(-LATEST_DAYS);
  const standing: Standing = {
    games: entries.length,
    hasWon: entries.some(isWin),
    latestDays: latest.flatMap((day) => days.get(day) ?? []),
    latestRun: runsIn(days).at(-1),
    rating: rated[done - 1]?.rating,
    isBehind: done < rated.length,
  };
  writeStored(keyOf(game), entries.length ? standing : null);
  announceStored();
  dispatchEvent(new Event(CHANGED));
  return [rated, done];
}

async function rateFrom(game: string, rated: Entry[], done: number): Promise<void> {
  const changes: Parameters<typeof amend>[0] = [];
  let last = rated[done - 1]?.rating;
  for (let from = done; from < rated.length; from += RATED_AT_ONCE) {
    const some = rated.slice(from, from + RATED_AT_ONCE);
    const ratings = await transport.call("rate", {
      game_id: game,
      opponents: some.map(({ bots }) => bots.slice(1).map(String)),
      places: some.map(({ places }) => places),
      before: last && [last.value, last.deviation],
    });
    ratings.forEach((after, at) => {
      const rating = { ...after, games: from + at + 1 };
      changes.push([some[at]?.id ?? "", (entry) => ({ ...entry, rating })]);
      last = rating;
    });
  }
  await amend(changes);
}

/** Reads from the history, and again whenever that changes. The last value stays meanwhile. */
export function useHistory<T>(
  key: string,
  read: () => Promise<T>,
): [value: T | undefined, failure: string | null] {
  const [changes, setChanges] = useState(0);
  const [last, setLast] = useState<[key: string, value: T] | null>(null);
  useEffect(() => {
    const count = () => setChanges((before) => before + 1);
    const countIfStanding = (event: StorageEvent) => event.key?.includes(keyOf("")) && count();
    addEventListener(CHANGED, count);
    addEventListener("storage", countIfStanding);
    return () => {
      removeEventListener(CHANGED, count);
      removeEventListener("storage", countIfStanding);
    };
  }, []);
  const [value, failure] = useLoaded(`${key} ${changes}`, read);
  useEffect(() => {
    if (value !== undefined) setLast([key, value]);
  }, [value]);
  return [value ?? (last?.[0] === key ? last[1] : undefined), failure];
}

export function useEntries(game: string): [entries: Entry[] | undefined, failure: string | null] {
  return useHistory(game, () => entriesOf(game));
}
