/** The dailies that have been begun and have no result, and what they mean for a streak. */
import type { Game } from "../../app/games";
import { shifted } from "../dates";
import { isOnTime, type Run, streakOn } from "../entries";
import { openDailies } from "../tables";

export function daysUnderWay({ id, ui }: Game): string[] {
  const tables = [...openDailies(id)].filter(([, { begunOn }]) => begunOn);
  return ui.daily?.daysUnderWay?.() ?? tables.map(([day]) => day);
}

/** Returns the day of the first move, if that day's game is under way. */
export function begunOn({ id, ui }: Game, day: string): string | undefined {
  return ui.daily?.begunOn?.(day) ?? openDailies(id).get(day)?.begunOn;
}

/** Returns yesterday, if its game is under way and can still count for a streak. */
export function dayToFinish(game: Game, today: string): string | undefined {
  const yesterday = shifted(today, -1);
  const begun = begunOn(game, yesterday);
  return begun && isOnTime(yesterday, begun, today) ? yesterday : undefined;
}

/** A streak is not lost while yesterday's game can still save it. */
export function streakIn(game: Game, today: string, latest: Run | undefined): number {
  return streakOn(dayToFinish(game, today) ?? today, latest);
}
