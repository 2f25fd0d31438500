/** What the new-table form holds, and where it starts from. */
import { useState } from "preact/hooks";
import { type Game, HUMAN, partyOptions } from "../games";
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

export function isPerson({ kind }: { kind: string }): boolean {
  return kind === HUMAN || kind === SHARER;
}

export function blankForm(game: Game): Form {
  return { seats: Array(game.players).fill(HUMAN), options: {} };
}

/** What suits those who play, such as the length of a match. */
export function preselectedFor(game: Game, seats: string[]): Options {
  const isAlone = !seats.slice(1).some((kind) => isPerson({ kind }));
  return { ...partyOptions(game, seats.length), ...(isAlone ? game.alone : {}) };
}

/** Changes ride in the history entry, so a reload keeps them and the kept form is left alone. */
export function useFormInHistory(first: Form): [Form, (now: Form) => void] {
  const [form, setForm] = useState<Form>(history.state?.form ?? first);
  const change = (now: Form) => {
    setForm(now);
    history.replaceState({ form: now }, "");
  };
  return [form, change];
}

/** A link sets every option, so nothing is preselected. */
export function linkedForm({ options: { players, ...options }, bots }: Linked): Form {
  return { seats: [HUMAN, ...Array(Number(players) - 1).fill(bots ?? HUMAN)], options };
}
