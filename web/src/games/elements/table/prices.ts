/** How near a hand is to buying a white. */

import { coloursOf, priceOf } from "../pieces/cards";
import type { Options } from "../types.gen";

export type Hand = Record<string, number>;

/** Returns the cards of a price, and whether the hand holds each. */
export function slotsOf(paid: string, hand: Hand, options: Options) {
  return priceOf(paid, options).map((card, at) => ({
    card,
    isHeld: (hand[card] ?? 0) > (paid === "mixed" ? 0 : at),
  }));
}

/** Returns the price that the hand is nearest to, and the cards that it lacks. */
export function nearestPrice(hand: Hand, options: Options): { paid: string; lacking: string[] } {
  return ["mixed", ...coloursOf(options)]
    .map((paid) => ({
      paid,
      lacking: slotsOf(paid, hand, options).flatMap(({ card, isHeld }) => (isHeld ? [] : [card])),
    }))
    .reduce((best, each) => (each.lacking.length < best.lacking.length ? each : best));
}

/** Of equal prices it takes one of each, since a tap on a colour in the hand picks that colour. */
export function cheapestPurchase(legal: string[], options: Options): string | undefined {
  const cost = (action: string) => priceOf(action.slice("buy ".length), options).length;
  const purchases = legal.filter((action) => action.startsWith("buy"));
  return purchases.findLast((action) => cost(action) === Math.min(...purchases.map(cost)));
}
