/** A move is first picked, which shows what it would do, and then played. */

import { BLACK } from "../pieces/cards";
import type { ElementsTable } from "../types.gen";

/** The props of a part of the table in which the player can pick an action. */
export interface PickProps {
  table: ElementsTable;
  /** The action that the player has picked and not yet played. */
  picked: string | null;
  onPick(action: string): void;
}

/** What is picked while the player has yet to choose which rival gets the black. */
export const GIVE = "give";
/** What is picked when the player will discard rather than buy, and has yet to choose a card. */
export const DISCARD = "discard";

export function may(legal: string[], ...verbs: string[]): boolean {
  return legal.some((action) => verbs.includes(action.split(" ")[0] ?? ""));
}

/** Returns the legal action that a tap on this card in the hand picks. */
export function actionWith(card: string, legal: string[], picked: string | null) {
  // A discard ends the exchanges, so a player who can buy must ask for one.
  const isDiscarding = picked?.startsWith(DISCARD) || !may(legal, "buy");
  const wanted =
    card === BLACK
      ? ["block", "purge", "negate"]
      : isDiscarding
        ? ["lay", "trump", "counter", DISCARD].map((verb) => `${verb} ${card}`)
        : [`buy ${card}`, "buy mixed"];
  return wanted.find((action) => legal.includes(action));
}

/** Says whether the action would play or spend a card of this colour. */
export function uses(action: string | null, card: string): boolean {
  const [verb = "", colour] = action?.split(" ") ?? [];
  if (card === BLACK) return ["block", "purge", "negate", GIVE, "counter"].includes(verb);
  return verb !== "take" && (colour === card || colour === "mixed");
}
