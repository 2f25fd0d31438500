/** The dates of the daily mine, as YYYY-MM-DD in the player's own time zone, and their hunts. */
import { useEffect, useState } from "preact/hooks";
import { readStored, storedUnder } from "../../../ui/storage";
import { isValidProgress, type Progress } from "./progress";

const LOOK_EVERY = 5000;

function dayFromNow(days: number): string {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days);
  return new Date(day).toISOString().slice(0, 10);
}

/** Watches the date. A timer set for midnight would run late after a sleep, or a change of zone. */
export function useToday(): string {
  const [today, setToday] = useState(() => dayFromNow(0));
  useEffect(() => {
    const look = () => setToday(dayFromNow(0));
    const timer = setInterval(look, LOOK_EVERY);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today;
}

export function dayInWords(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}

export function progressOn(day: string): Progress | null {
  return readStored<Progress | null>(
    `daily.${day}`,
    null,
    (kept) => !kept || isValidProgress(kept),
  );
}

/** Whether the hunter has asked or drawn anything on that day's mine, and has not finished. */
export function isUnderWay(day: string): boolean {
  const { answers = [], wrong = [], end, pending } = progressOn(day) ?? {};
  const hasDraft = readStored(`daily.${day}.draft`, [], Array.isArray).length > 1;
  return !end && (answers.length + wrong.length > 0 || Boolean(pending) || hasDraft);
}

/** Returns the days whose hunts are under way or over, the latest first. */
export function daysHunted(): string[] {
  const days = storedUnder("daily.").flatMap(([key]) => /\d{4}-\d\d-\d\d/.exec(key) ?? []);
  return [...new Set(days)]
    .filter((day) => isUnderWay(day) || progressOn(day)?.end)
    .sort()
    .reverse();
}

/**
 * Returns the day that the address asks for, if it has a hunt here. Otherwise it is today, or
 * yesterday if that hunt is under way and today's mine has not been opened.
 */
export function dayToOpen(asked: string | null): string {
  if (asked && daysHunted().includes(asked)) return asked;
  const [yesterday, today] = [dayFromNow(-1), dayFromNow(0)];
  return isUnderWay(yesterday) && !progressOn(today) && !isUnderWay(today) ? yesterday : today;
}
