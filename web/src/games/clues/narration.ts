import { t } from "../../locales";
import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import type { Voice } from "../../ui/words";
import type { CluesEvent } from "./types.gen";

/** `game` is the number of the event's game in a match, and 0 if it is the only game. */
function inWords(event: CluesEvent, voice: Voice, game: number): string | undefined {
  switch (event.type) {
    case "deal":
      return t("Game {game}", { game: event.number });
    case "round":
      return event.round > 1
        ? t("Round {round}: the covers moved on.", { round: event.round })
        : undefined;
    case "saw":
      return t("Your cover hides {colour, colour}.", { colour: event.colour });
    case "lift": {
      const { seat, size, colour, uncovered } = event;
      return t(
        `{who, player} lifted the {size, select, large {large} other {medium}} {colour, colour},
        and found {uncovered, colour}.`,
        { who: voice.who(seat), size, colour, uncovered },
      );
    }
    case "guess": {
      if (event.seat === voice.seat) return;
      const who = voice.who(event.seat);
      return event.late
        ? t("{who, name} guessed, late.", { who })
        : t("{who, name} guessed.", { who });
    }
    case "guessed":
      return t("You guessed {colours, colour}.", { colours: event.colours });
    case "timed out": {
      const [who, party] = [voice.group(event.seats), voice.party(event.seats)];
      return event.again
        ? t("{party, select, other {{who, player} missed the last chance to guess.}}", {
            who,
            party,
          })
        : t("{party, select, other {{who, player} missed the timer.}}", { who, party });
    }
    case "reveal": {
      const { covers } = event;
      if (!game) return coversInWords(covers);
      const totals = event.totals.map((total, seat) =>
        t("[one of a list of totals] {who, player, object} {total, number}", {
          who: voice.who(seat),
          total,
        }),
      );
      return t("In game {game}, the covers hid {covers, colour}. Totals: {totals, list}.", {
        game,
        covers,
        totals,
      });
    }
  }
}

export function coversInWords(covers: string[]): string {
  return t("The covers hid {covers, colour}.", { covers });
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
