import type { Game } from "../../app/games";
import { t } from "../../locales";
import { usePar, useToday } from "../../player/daily/hooks";
import { sharedResult } from "../../player/daily/sharing";
import { streakIn } from "../../player/daily/underWay";
import { type DailyEntry, firstAttempts, placeOf, runsIn } from "../../player/entries";
import { useEntries } from "../../player/standing";
import { MARKS, markOf, parWords, resultWords, streakWords } from "../../player/words";
import type { Par } from "../../transport/calls.gen";

function parSentence(game: Game, par: Par | null, entry?: DailyEntry): string {
  if (!par) return t("Par is to come: the expert is playing your seat.");
  const mark = entry && markOf(game, { ...entry, daily: { ...entry.daily, par } });
  const words = parWords(game, par);
  return mark && mark !== "failed"
    ? `${MARKS[mark][1]} (${words}).`
    : t("Par: {par}.", { par: words });
}

/** The order in which the seats finished, and then the score. Neither tells a card or a colour. */
function pictureOf({ ui }: Game, entry: DailyEntry): string[][] {
  if (entry.score === null) return [["🏳️"]];
  const order = entry.places.map((_, place) => (place === placeOf(entry) ? "🙂" : "🤖"));
  return [order, ui.daily?.emoji?.(entry.score) ?? []];
}

interface DailyResult {
  /** The day's first attempt, once it has ended. */
  entry?: DailyEntry;
  /** Par and the streak. */
  detail: string;
  shared: string | null;
}

export function useDailyResult(game: Game, day: string): DailyResult {
  const today = useToday();
  const [entries, failure] = useEntries(game.id);
  const days = firstAttempts(entries ?? []);
  const entry = days.get(day);
  const par = usePar(game.id, entries || failure ? day : undefined, entry);
  const against = parSentence(game, par, entry);
  if (!entry) return { detail: failure ? `${against} ${failure}` : against, shared: null };
  const result = [`${resultWords(game, entry)}.`, par && against].filter(Boolean).join(" ");
  return {
    entry,
    detail: `${against} ${streakWords(entry, streakIn(game, today, runsIn(days).at(-1)))}`,
    shared: sharedResult(
      game.id,
      day,
      [t("{game} daily, {date}", { game: game.title, date: day }), result],
      pictureOf(game, entry),
    ),
  };
}
