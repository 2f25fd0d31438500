/** A game's options: in words, and in a link. */
import type { GameListing, IdleListing, OptionListing, ValueListing } from "./server.gen";

export type Value = OptionListing["default"];
export type Options = Record<string, Value>;

export function inWords({ value, words }: ValueListing): string {
  if (!words) return String(value);
  return typeof value === "number" && value !== 0 ? `${value}: ${words}` : words;
}

/** Of any option but a list of components. */
export function valueInWords(option: OptionListing, value: Value | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  const listing = option.values.find((each) => each.value === value);
  return listing ? inWords(listing) : String(value);
}

/** A long range is listed in steps, and a link may give a number between two of them. */
export function valuesWith({ values }: OptionListing, value: number): ValueListing[] {
  if (values.some((each) => each.value === value)) return values;
  return [...values, { value, words: null }].sort((a, b) => Number(a.value) - Number(b.value));
}

/** A list is one line, such as "9 red, 4 black". An empty one is the game's own. */
function lacks(list: string, pieces: string[]): boolean {
  const listed = list.split(", ").map((entry) => entry.slice(entry.indexOf(" ") + 1));
  return list !== "" && !pieces.some((piece) => listed.includes(piece));
}

function holds({ when, unless, lacking }: IdleListing, values: Options): boolean {
  const isAmong = ([name, listed]: [string, Value[]]) => listed.some((v) => v === values[name]);
  return (
    Object.entries(when).every(isAmong) &&
    !Object.entries(unless).some(isAmong) &&
    Object.entries(lacking).every(([name, pieces]) => lacks(String(values[name]), pieces))
  );
}

/** Those that have an effect, given the others. */
export function optionsInForce(game: GameListing, values: Options): OptionListing[] {
  const defaults = Object.fromEntries(game.options.map((each) => [each.name, each.default]));
  const chosen = { players: game.players, ...defaults, ...values };
  return game.options.filter((option) => !option.idle.some((idle) => holds(idle, chosen)));
}

/** Those that differ from the rulebook. */
export function changedOptions(game: GameListing, values: Options): OptionListing[] {
  return optionsInForce(game, values).filter(
    (option) => (values[option.name] ?? option.default) !== option.default,
  );
}

export function queryOf(game: GameListing, values: Options): string {
  const names = ["players", ...changedOptions(game, values).map(({ name }) => name)];
  const spelt = (value?: Value) => (typeof value === "boolean" ? (value ? "on" : "off") : value);
  return String(new URLSearchParams(names.map((name) => [name, String(spelt(values[name]))])));
}
