import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import { listed, type Voice } from "../../ui/words";
import type { CluesEvent } from "./types.gen";

function inWords(event: CluesEvent, voice: Voice): string | undefined {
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
    case "reveal":
      return `The covers hid ${listed(event.covers)}.`;
  }
}

export function narrate(events: Numbered<CluesEvent>[], voice: Voice): Line[] {
  const deals = events.filter((event) => event.type === "deal").length;
  return linesOf(
    events.filter((event) => event.type !== "deal" || deals > 1),
    (event) => inWords(event, voice),
    "deal",
  );
}
