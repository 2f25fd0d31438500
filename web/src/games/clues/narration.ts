import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import { listed, type Voice } from "../../ui/words";
import type { CluesEvent } from "./types.gen";

/** `game` is the number of the event's game in a match, and 0 if it is the only game. */
function inWords(event: CluesEvent, voice: Voice, game: number): string | undefined {
  switch (event.type) {
    case "deal":
      return `Game ${event.number}`;
    case "round":
      return event.round > 1 ? `Round ${event.round}: the covers moved on.` : undefined;
    case "saw":
      return `Your cover hides ${event.colour}.`;
    case "lift":
      return `${voice.name(event.seat)} lifted the ${event.size} ${event.colour}, and found ${event.uncovered}.`;
    case "guess":
      return event.seat === voice.seat
        ? undefined
        : `${voice.name(event.seat)} guessed${event.late ? ", late" : ""}.`;
    case "guessed":
      return `You guessed ${listed(event.colours)}.`;
    case "timed out":
      return `${voice.all(event.seats)} missed the ${event.again ? "last chance to guess" : "timer"}.`;
    case "reveal": {
      if (!game) return `The covers hid ${listed(event.covers)}.`;
      const totals = listed(event.totals.map((total, seat) => `${voice.whom(seat)} ${total}`));
      return `In game ${game}, the covers hid ${listed(event.covers)}. Totals: ${totals}.`;
    }
  }
}

export function narrate(events: Numbered<CluesEvent>[], voice: Voice): Line[] {
  const deals = events.filter((event) => event.type === "deal");
  const isMatch = deals.length > 1;
  const gameAt = (n: number) => (isMatch ? deals.filter((deal) => deal.n < n).length : 0);
  return linesOf(
    events.filter((event) => event.type !== "deal" || isMatch),
    (event) => inWords(event, voice, gameAt(event.n)),
    "deal",
  );
}
