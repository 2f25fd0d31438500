/** A game's options: in words, and in a link. */
import type { Drawn } from "../ui/table";
import type { GameListing, OptionListing, ValueListing } from "./server.gen";

export type Value = OptionListing["default"];
export type Options = Record<string, Value>;

interface Declared extends GameListing {
  drawn: Pick<Drawn, "idleOptions">;
}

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

export function optionsInForce(game: Declared, values: Options): OptionListing[] {
  const idle = game.drawn.idleOptions?.(values) ?? [];
  return game.options.filter((option) => !idle.includes(option.name));
}

/** Those that differ from the rulebook. */
export function changedOptions(game: Declared, values: Options): OptionListing[] {
  return optionsInForce(game, values).filter(
    (option) => (values[option.name] ?? option.default) !== option.default,
  );
}

export function queryOf(game: Declared, values: Options): string {
  const names = ["players", ...changedOptions(game, values).map(({ name }) => name)];
  const spelt = (value?: Value) => (typeof value === "boolean" ? (value ? "on" : "off") : value);
  return String(new URLSearchParams(names.map((name) => [name, String(spelt(values[name]))])));
}
