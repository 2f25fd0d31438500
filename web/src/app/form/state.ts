/** What the new-table form holds, and where it starts from. */
import { type Game, HUMAN } from "../games";
import type { Options } from "../options";
import type { Linked } from "../server.gen";

/** A seat for someone who plays on this device too. */
export const SHARER = "sharer";

export interface Form {
  seats: string[];
  /** The sharers' names, by seat. */
  names?: Record<number, string>;
  /** Only what the player set. The rest follow who plays. */
  options: Options;
  /** Whether those start from the recommendation, which depends on how many play. */
  isRecommended?: boolean;
  turnClock?: number;
}

/** Who is in the room already, besides the player. */
export interface Party {
  friends: number;
  sharers: string[];
  turnClock: number;
}

export function blankForm(game: Game): Form {
  return { seats: Array(game.players).fill(HUMAN), options: {} };
}

/** A seat for each person present, as far as the game goes, and bots up to its least number. */
export function partyForm(
  { parties, default_bot }: Game,
  { friends, sharers, turnClock }: Party,
): Form {
  const people = [HUMAN, ...sharers.map(() => SHARER), ...Array(friends).fill(HUMAN)];
  const counts = parties.map(({ players }) => players);
  const count = counts.find((each) => each >= people.length) ?? Math.max(...counts);
  return {
    seats: Array.from({ length: count }, (_, at) => people[at] ?? default_bot),
    names: Object.fromEntries(sharers.map((name, at) => [at + 1, name])),
    options: {},
    turnClock,
  };
}

/** A link sets every option, so nothing is preselected. */
export function linkedForm({ options: { players, ...options }, bots }: Linked): Form {
  return { seats: [HUMAN, ...Array(Number(players) - 1).fill(bots ?? HUMAN)], options };
}
