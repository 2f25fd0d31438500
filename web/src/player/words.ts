/** Results and ratings in words. */

import type { Game } from "../app/games";
import { t } from "../locales";
import type { Par, RatingView } from "../transport/calls.gen";
import { dayInWords } from "./dates";
import { againstPar, type DailyEntry, type Entry, placeOf } from "./entries";

export function placeWords(place: number): string {
  return t("[finishing place] {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", {
    place: place + 1,
  });
}

export function scoreWords({ ui }: Game, score: number): string {
  return (
    ui.score?.words(score) ??
    t("{points, plural, one {# point} other {# points}}", { points: score })
  );
}

/** Returns such as "2nd of 4, 7 points". */
export function resultWords(game: Game, entry: Entry): string {
  const { score, places, gaveUp } = entry;
  const place = placeOf(entry);
  if (place === null) return t("[a game] Finished");
  if (gaveUp) return t("[your result] Gave up");
  if (places.length === 1)
    return score === null
      ? t("[a mine] Not solved")
      : t("[score is such as “7 turns”] Solved in {score}", { score: scoreWords(game, score) });
  if (score === null) return place ? t("[your result] Lost") : t("[your result] Won");
  const isShared = places.filter((each) => each === place).length > 1;
  return t(
    "[place is such as “2nd”] {isShared, select, true {Joint } other {}}{place} of {players, number}, {score}",
    { isShared, place: placeWords(place), players: places.length, score: scoreWords(game, score) },
  );
}

/** A lone hunt's par has no place. */
export function parWords(game: Game, { score, place }: Par): string {
  const words = scoreWords(game, score);
  return game.short.players === 1 ? words : `${placeWords(place)}, ${words}`;
}

export function streakWords({ daily }: DailyEntry, streak: number): string {
  if (!daily.isOnTime) return t("It was played late, so it counts for no streak.");
  return streak
    ? t("Your streak is {days, plural, one {# day} other {# days}}.", { days: streak })
    : "";
}

export function firstAttemptWords(game: Game, first: DailyEntry): string {
  return t("Your first attempt, on another device, is the one that counts: {result}.", {
    result: resultWords(game, first),
  });
}

/** For a link from someone further east. */
export function notYetWords(day: string): string {
  return t("The daily of {date} opens on that day, by your own clock.", { date: dayInWords(day) });
}

/** Each has a shape of its own, so that none depends on colour. */
export const MARKS = {
  better: ["▲", t("[your result] Beat par")],
  level: ["=", t("[your result] Matched par")],
  worse: ["▼", t("[your result] Short of par")],
  failed: ["×", t("Given up or not solved")],
  played: ["•", t("[a daily] Played")],
  begun: ["…", t("[a daily] Under way")],
} as const;

export type Mark = keyof typeof MARKS;

export function markOf({ ui }: Game, entry: Entry): Mark {
  if (entry.score === null) return "failed";
  const lead = againstPar(entry, ui.score?.isLowBetter);
  return lead === null ? "played" : lead ? (lead > 0 ? "better" : "worse") : "level";
}

/** Two deviations either side hold the true rating 19 times in 20. */
export function marginOf({ deviation }: RatingView): number {
  return Math.round(2 * deviation);
}

/** A rating has no separator for its thousands, in any language. */
export function ratingNumber(value: number): string {
  return String(Math.round(value)).replace("-", "−");
}

export function ratingWords(rating: RatingView): string {
  return `${ratingNumber(rating.value)} ± ${marginOf(rating)}`;
}
