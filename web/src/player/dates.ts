/** Days, as YYYY-MM-DD in the player's own time zone. They are counted as dates, never in hours. */
import { LOCALE, rewritten } from "../locales";

export function dayAt(time: number): string {
  const at = new Date(time);
  return written(Date.UTC(at.getFullYear(), at.getMonth(), at.getDate()));
}

export function currentDay(): string {
  return dayAt(Date.now());
}

export function shifted(day: string, days: number): string {
  return written(Date.parse(day) + days * 24 * 3600_000);
}

function written(utc: number): string {
  return new Date(utc).toISOString().slice(0, 10);
}

export function isDay(text: unknown): text is string {
  const isWritten = typeof text === "string" && /^2\d{3}-\d\d-\d\d$/.test(text);
  return isWritten && !Number.isNaN(Date.parse(text)) && shifted(text, 0) === text;
}

export function noonOf(day: string): number {
  return new Date(`${day}T12:00`).getTime();
}

function formatted(day: string, parts: Intl.DateTimeFormatOptions): string {
  return rewritten(new Date(noonOf(day)).toLocaleDateString(LOCALE, parts));
}

export function dayInWords(day: string): string {
  const year = day.slice(0, 4) === currentDay().slice(0, 4) ? undefined : "numeric";
  return formatted(day, { day: "numeric", month: "long", year });
}

export function briefDay(day: string): string {
  return formatted(day, { day: "numeric", month: "short" });
}

export function monthInWords(day: string): string {
  return formatted(day, { month: "long", year: "numeric" });
}

export function briefWeekday(day: string): string {
  return formatted(day, { weekday: "short" });
}

/** Returns the day's column in a calendar, from 1. Where a browser cannot say, Monday is first. */
export function columnOf(day: string): number {
  type Week = { firstDay: number };
  const locale: Intl.Locale & { weekInfo?: Week; getWeekInfo?(): Week } = new Intl.Locale(LOCALE);
  const firstDay = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
  return ((new Date(day).getUTCDay() - firstDay + 7) % 7) + 1;
}

export function timeInWords(time: number): string {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}
