/** Results and ratings in words. */
import type { Game } from "../app/games";
import type { Par, RatingView } from "../transport/calls.gen";
import { counted, formatNumber } from "../ui/words";
import { dayInWords } from "./dates";
import { againstPar, type DailyEntry, type Entry, placeOf } from "./entries";

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export function placeWords(place: number): string {
  return `${place + 1}${ENDINGS[ORDINALS.select(place + 1)] ?? "th"}`;
}

export function scoreWords({ ui }: Game, score: number): string {
  return ui.score?.words(score) ?? counted(score, "point");
}

/** Returns such as "2nd of 4, 7 points". */
export function resultWords(game: Game, entry: Entry): string {
  const { score, places, gaveUp } = entry;
  const place = placeOf(entry);
  if (place === null) return "Finished";
  if (gaveUp) return "Gave up";
  if (places.length === 1)
    return score === null ? "Not solved" : `Solved in ${scoreWords(game, score)}`;
  if (score === null) return place ? "Lost" : "Won";
  const isShared = places.filter((each) => each === place).length > 1;
  const rank = `${placeWords(place)} of ${places.length}`;
  return `${isShared ? `Joint ${rank}` : rank}, ${scoreWords(game, score)}`;
}

/** A lone hunt's par has no place. */
export function parWords(game: Game, { score, place }: Par): string {
  const words = scoreWords(game, score);
  return game.short.players === 1 ? words : `${placeWords(place)}, ${words}`;
}

export function streakWords({ daily }: DailyEntry, streak: number): string {
  if (!daily.isOnTime) return "It was played late, so it counts for no streak.";
  return streak ? `Your streak is ${counted(streak, "day")}.` : "";
}

export function firstAttemptWords(game: Game, first: DailyEntry): string {
  return `Your first attempt, on another device, is the one that counts: ${resultWords(game, first)}.`;
}

/** For a link from someone further east. */
export function notYetWords(day: string): string {
  return `The daily of ${dayInWords(day)} opens on that day, by your own clock.`;
}

/** Each has a shape of its own, so that none depends on colour. */
export const MARKS = {
  better: ["▲", "Beat par"],
  level: ["=", "Matched par"],
  worse: ["▼", "Short of par"],
  failed: ["×", "Given up or not solved"],
  played: ["•", "Played"],
  begun: ["…", "Under way"],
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

export function ratingWords(rating: RatingView): string {
  return `${formatNumber(Math.round(rating.value))} ± ${marginOf(rating)}`;
}
