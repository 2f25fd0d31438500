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

/** Returns "a, b and c". */
export function listed(words: string[], last = "and"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;
}

/** Returns "1 card" or "3 cards". */
export function counted(number: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(number)} ${Math.abs(number) === 1 ? noun : plural}`;
}

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Spells a small number out, as a rulebook does. */
export function numberWord(number: number): string {
  return NUMBERS[number] ?? String(number);
}

/** Returns "one card" or "three cards". */
export function spelt(number: number, noun: string, plural = `${noun}s`): string {
  return `${numberWord(number)} ${number === 1 ? noun : plural}`;
}

/** Writes a number as the language does, with a true minus sign. */
export function formatNumber(number: number): string {
  return t("{number, number}", { number });
}

export function signed(number: number): string {
  return t("{number, signed}", { number });
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withArticle(word: string): string {
  return `${/^[aeiou]/.test(word) ? "an" : "a"} ${word}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Puts Unicode isolates round a right-to-left name, so that it cannot reorder its sentence. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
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

  /** Returns "you" or the name, for inside a sentence. */
  whom(seat: number): string {
    return seat === this.seat ? "you" : this.name(seat);
  }

  /** Returns "your" or "Ada's", for inside a sentence. */
  whose(seat: number): string {
    return seat === this.seat ? "your" : this.possessive(seat);
  }

  /** Returns "Your" or "Ada's", to begin a sentence. A name keeps its own capitals. */
  possessive(seat: number): string {
    return seat === this.seat ? "Your" : `${this.name(seat)}'s`;
  }

  /** Returns "You and Ada", to begin a sentence. */
  all(seats: number[]): string {
    const youFirst = [...seats].sort((a, b) => Number(b === this.seat) - Number(a === this.seat));
    return listed(youFirst.map((seat) => this.name(seat)));
  }

  /** Returns a subject and its verb: "You win", "Pip wins", "Pip and Bix win". */
  says(seats: number | number[], plural: string, singular = `${plural}s`): string {
    const who = [seats].flat();
    return `${this.all(who)} ${who.length > 1 || who[0] === this.seat ? plural : singular}`;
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
