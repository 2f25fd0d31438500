import { t } from "../locales";

export const MAX_NAME = 40;
/** What a message calls its reader. No player can take this name. */
export const YOU = "You";

/** Returns a name as a label. It is "You" in the page's language, if it is YOU. */
export function nameOf(who: string): string {
  return t("{who, player}", { who });
}

export function colourName(colour: string): string {
  return t("{colour, colour}", { colour });
}

/** Writes a number as the language does, with a true minus sign. */
export function formatNumber(number: number): string {
  return t("{number, number}", { number });
}

export function signed(number: number): string {
  return t("{number, signed}", { number });
}

/** Estimates how wide a text is, in Latin letters. A Korean syllable is nearly two. */
export function widthInLetters(text: string): number {
  return text.length + 0.8 * (text.match(/[\uac00-\ud7a3]/g)?.length ?? 0);
}

const MAX_LETTERS = 11;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join("")}…` : name;
}

/** Names the players from one seat's point of view, so that this seat is "you". */
export class Voice {
  constructor(
    private readonly names: string[],
    readonly seat: number | null,
  ) {}

  /** Returns a voice that cuts long names short, for a drawing or a button. */
  shortened(): Voice {
    return new Voice(this.names.map(shortened), this.seat);
  }

  /** Returns a voice that calls everyone by name. */
  impersonal(): Voice {
    return new Voice(this.names, null);
  }

  /** Returns the value for a message's `{who, player}`: YOU, or the name. */
  who(seat: number): string {
    return seat === this.seat ? YOU : (this.names[seat] ?? "");
  }

  /** Returns the same for several seats, with this seat first. */
  group(seats: number[]): string[] {
    const youFirst = [...seats].sort((a, b) => Number(b === this.seat) - Number(a === this.seat));
    return youFirst.map((seat) => this.who(seat));
  }

  /** Says what a verb must agree with, when these seats are its subject. */
  party(seats: number[]): "you" | "one" | "withYou" | "other" {
    const hasYou = seats.some((seat) => seat === this.seat);
    if (seats.length === 1) return hasYou ? "you" : "one";
    return hasYou ? "withYou" : "other";
  }

  /** Returns "You" or the name, as a label. It is never a part of a sentence. */
  name(seat: number): string {
    return nameOf(this.who(seat));
  }

  /** Returns the sentence that says who won. */
  verdict(winners: number[]): string {
    if (!winners.length) return this.names.length > 1 ? t("Nobody wins.") : t("Not this time.");
    return t(
      `{party, select, you {You win!} one {{who, player} wins.}
      withYou {{who, player} share the win!} other {{who, player} share the win.}}`,
      { who: this.group(winners), party: this.party(winners) },
    );
  }
}
