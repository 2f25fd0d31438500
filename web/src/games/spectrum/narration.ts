import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import { counted, formatNumber, listed, type Voice } from "../../ui/words";
import { modifierName } from "./pieces/modifiers";
import { faceValue, tileName } from "./pieces/tiles";
import type { ScoredEvent, SpectrumEvent } from "./types.gen";

/** Says why a round ended. */
export function endOfRound({ out }: ScoredEvent, voice: Voice): string {
  return out === null
    ? "Stalemate: nobody could place in three turns each, so the round ended."
    : `${voice.name(out)} played the last tile.`;
}

function scoresOf({ round, bonus, tallies, totals }: ScoredEvent, voice: Voice, isMatch: boolean) {
  const named = (points: number, seat: number) => `${voice.whom(seat)} ${formatNumber(points)}`;
  const scores = listed(tallies.map(({ seat, points }) => named(points, seat)));
  const sums = listed(totals.map(named));
  if (bonus) return `Bonus round scores: ${scores}. The totals stay: ${sums}.`;
  if (round > 1) return `Round ${round} scores: ${scores}. Totals: ${sums}.`;
  return isMatch ? `Round 1 scores: ${scores}.` : `Scores: ${scores}.`;
}

function inWords(event: SpectrumEvent, voice: Voice, isMatch: boolean): string | undefined {
  const who = "seat" in event ? voice.name(event.seat) : "";
  switch (event.type) {
    case "round":
      return event.bonus ? `Bonus round: ${voice.all(event.seats)}` : `Round ${event.round}`;
    case "honeycomb":
      return "A new board was dealt.";
    case "place": {
      const placed = `${who} placed ${tileName(event.tile)}`;
      if (!event.collected.length) return `${placed}.`;
      const inside = event.modifiers ? ` and ${counted(event.modifiers, "modifier")}` : "";
      return `${placed}, and collected ${formatNumber(faceValue(event.collected))} in ${event.collected.length} tiles${inside}.`;
    }
    case "modify":
      return event.seat === voice.seat
        ? undefined
        : `${who} hid a modifier in ${tileName(event.tile)}.`;
    case "modified":
      return `You hid ${modifierName(event.modifier)} in ${tileName(event.tile)}.`;
    case "pass":
      return `${who} added no modifier.`;
    case "stuck":
      return `${who} could not place, and ${event.discards ? "swapped" : "drew"} a tile.`;
    case "still stuck":
      return "That tile did not fit either.";
    case "skip":
      return `${who} could neither place nor draw.`;
    case "scored":
      return `${endOfRound(event, voice)} ${scoresOf(event, voice, isMatch)}`;
  }
}

export function narrate(events: Numbered<SpectrumEvent>[], voice: Voice): Line[] {
  const isMatch = events.some((event) => event.type === "round" && event.round > 1);
  return linesOf(events, (event) => inWords(event, voice, isMatch), "round");
}
