import { t } from "../../locales";
import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import type { Voice } from "../../ui/words";
import { modifierName } from "./pieces/modifiers";
import { faceOf, faceValue } from "./pieces/tiles";
import type { PlaceEvent, ScoredEvent, SpectrumEvent } from "./types.gen";

/** Says why a round ended. */
export function endOfRound({ out }: ScoredEvent, voice: Voice): string {
  return out === null
    ? t("Stalemate: nobody could place in three turns each, so the round ended.")
    : t("{who, player} played the last tile.", { who: voice.who(out) });
}

function scoresOf({ round, bonus, tallies, totals }: ScoredEvent, voice: Voice, isMatch: boolean) {
  const named = (points: number, seat: number) =>
    t("[in a list of scores] {who, select, You {you} other {{who, player}}} {points, number}", {
      who: voice.who(seat),
      points,
    });
  const scores = tallies.map(({ seat, points }) => named(points, seat));
  const sums = totals.map(named);
  if (bonus)
    return t("Bonus round scores: {scores, list}. The totals stay: {sums, list}.", {
      scores,
      sums,
    });
  if (round === 1 && !isMatch) return t("Scores: {scores, list}.", { scores });
  const ofRound = t("Round {round, number} scores: {scores, list}.", { round, scores });
  return round === 1 ? ofRound : `${ofRound} ${t("Totals: {sums, list}.", { sums })}`;
}

function placementOf({ tile, collected, modifiers }: PlaceEvent, who: string): string {
  const { colour, value } = faceOf(tile);
  if (!collected.length)
    return t("{who, player} placed {colour, colour} {value, number}.", { who, colour, value });
  return t(
    `{who, player} placed {colour, colour} {value, number}, and collected {points, number} in
    {tiles, plural, one {# tile} other {# tiles}}{modifiers, plural, =0 {}
    one { and # modifier} other { and # modifiers}}.`,
    { who, colour, value, points: faceValue(collected), tiles: collected.length, modifiers },
  );
}

function inWords(event: SpectrumEvent, voice: Voice, isMatch: boolean): string | undefined {
  const who = "seat" in event ? voice.who(event.seat) : "";
  const { colour, value } = faceOf("tile" in event ? event.tile : "");
  switch (event.type) {
    case "round":
      return event.bonus
        ? t("Bonus round: {who, player}", { who: voice.group(event.seats) })
        : t("Round {round, number}", { round: event.round });
    case "honeycomb":
      return t("A new board was dealt.");
    case "place":
      return placementOf(event, who);
    case "modify":
      return event.seat === voice.seat
        ? undefined
        : t("{who, name} hid a modifier in {colour, colour} {value, number}.", {
            who,
            colour,
            value,
          });
    case "modified":
      return t(
        "[modifier is a name, such as ×5 or “pass left”] You hid {modifier} in {colour, colour} {value, number}.",
        { modifier: modifierName(event.modifier), colour, value },
      );
    case "pass":
      return t("{who, player} added no modifier.", { who });
    case "stuck":
      return event.discards
        ? t("{who, player} could not place, and swapped a tile.", { who })
        : t("{who, player} could not place, and drew a tile.", { who });
    case "still stuck":
      return t("That tile did not fit either.");
    case "skip":
      return t("{who, player} could neither place nor draw.", { who });
    case "scored":
      return `${endOfRound(event, voice)} ${scoresOf(event, voice, isMatch)}`;
  }
}

export function narrate(events: Numbered<SpectrumEvent>[], voice: Voice): Line[] {
  const isMatch = events.some((event) => event.type === "round" && event.round > 1);
  return linesOf(events, (event) => inWords(event, voice, isMatch), "round");
}
