/** Whom Play now seats: opponents near the player's rating, unless they have chosen others. */
import { againstBots, type Game } from "../app/games";
import type { RungListing } from "../transport/calls.gen";
import type { Order } from "../transport/seats";
import { readStored } from "../ui/storage";
import { HUMAN } from "../ui/table/types";
import { standingIn } from "./standing";

export const ALONE = "alone";

/** Holds a level or ALONE. Without it, the rating chooses. */
export function choiceKey({ id }: Game): string {
  return `opponents.${id}`;
}

export function canPlayAlone({ short }: Game): boolean {
  return short.players === 1;
}

export function rungOf({ ladder }: Game, level: unknown): RungListing | undefined {
  return ladder.find((each) => each.level === level);
}

export function suitedLevel(game: Game): string {
  return rungOf(game, standingIn(game.id).rating?.level)?.level ?? game.default_bot;
}

/** Where a game can be played alone, a newcomer meets no rival until they have solved it once. */
export function usualChoice(game: Game): string {
  const { hasWon, rating } = standingIn(game.id);
  return canPlayAlone(game) && !hasWon && !rating ? ALONE : suitedLevel(game);
}

export function ownChoice(game: Game): string | null {
  const isOffered = (choice: unknown) =>
    choice === ALONE ? canPlayAlone(game) : Boolean(rungOf(game, choice));
  return readStored<string | null>(choiceKey(game), null, isOffered);
}

export function ratedOrder({ id, rated }: Game, level: string): Order {
  const seats = [HUMAN, ...Array(Number(rated.players) - 1).fill(level)];
  return { game: id, options: rated, seats, is_rated: true };
}

export function playNowOrder(game: Game): Order {
  const choice = ownChoice(game) ?? usualChoice(game);
  return rungOf(game, choice) ? ratedOrder(game, choice) : againstBots(game, game.short);
}
