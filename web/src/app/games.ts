/** A game as the server lists it, and its options: which apply, and how they are written. */

import { LANGUAGE, t } from "../locales";
import type { GameListing, IdleListing, OptionListing, ValueListing } from "../transport/calls.gen";
import type { Order } from "../transport/seats";
import { type GameUI, HUMAN } from "../ui/table/types";

export interface Game extends GameListing {
  ui: GameUI;
}

/** Returns the options that suit this many players, such as the length of a match. */
export function fullMatchOptions(game: Game, players: number): Options {
  return game.player_counts.find((each) => each.players === players)?.options ?? {};
}

/** Returns the options recommended for this many players, or none if they are the rulebook's. */
export function recommendedOptions(game: Game, players: number): Options {
  const advised = game.player_counts.find((each) => each.players === players)?.recommended ?? {};
  const differs = game.options.some(
    (each) => (advised[each.name] ?? each.default) !== each.default,
  );
  return differs ? advised : {};
}

/** Returns the request for a table of one person and bots of one level. */
export function againstBots(game: Game, options: Options, level = game.default_bot): Order {
  const players = Number(options.players ?? game.players);
  const seats = [HUMAN, ...Array(players - 1).fill(level)];
  return { game: game.id, options: { ...game.alone, ...options }, seats };
}

export function botWords(level: string): string {
  return t("{level, level, capital} bot", { level });
}

export function clockSpan(seconds: number): [count: number, unit: "seconds" | "minutes"] {
  return seconds < 120 ? [seconds, "seconds"] : [Math.round(seconds / 60), "minutes"];
}

export function clockWords(seconds: number): string {
  if (!seconds) return t("[the turn clock] Off");
  const [count, unit] = clockSpan(seconds);
  return unit === "minutes"
    ? t("{count, plural, one {# minute} other {# minutes}}", { count })
    : t("{count, plural, one {# second} other {# seconds}}", { count });
}

export type Value = OptionListing["default"];
export type Options = Record<string, Value>;

/** A message marks an option's name. In a designer's plain text, an underscore shows one. */
const OPTION_NAME = /\u2068(\w+)\u2069|\b(\w+_\w+)/g;
/** English needs no "option" before a label. Other languages keep theirs, for its article. */
const ENGLISH_OPTION_NAME = /\b[Oo]ption \u2068?(\w+)\u2069?/g;

/** Puts the form's own labels in place of the options' names in a message. */
export function withLabels(game: GameListing, message: string): string {
  const labelled = (words: string, named?: string, bare?: string) => {
    const option = game.options.find(({ name }) => name === (named ?? bare));
    const label = option?.meaning.replace(/[\s.:]+$/, "");
    return label ? t("[an option's label, quoted in a sentence] “{label}”", { label }) : words;
  };
  const brief = LANGUAGE === "en" ? message.replace(ENGLISH_OPTION_NAME, labelled) : message;
  return brief.replace(OPTION_NAME, labelled);
}

export function inWords({ value, words }: ValueListing): string {
  if (!words) return String(value);
  return typeof value === "number" && value !== 0
    ? t("[a number, and what it means] {value}: {words}", { value, words })
    : words;
}

/** Returns the option's value in words. It does not handle a list of components. */
export function valueInWords(option: OptionListing, value: Value | undefined): string {
  if (typeof value === "boolean")
    return value ? t("[an option's value] yes") : t("[an option's value] no");
  const listing = option.values.find((each) => each.value === value);
  return listing ? inWords(listing) : String(value);
}

/** Adds `value`, which a link may put between the steps of a long range, to those on offer. */
export function valuesWith({ values }: OptionListing, value: number): ValueListing[] {
  if (values.some((each) => each.value === value)) return values;
  return [...values, { value, words: null }].sort((a, b) => Number(a.value) - Number(b.value));
}

/** Whether a list such as "9 red, 4 black" lacks all these. The game's own, "", lacks none. */
function lacks(list: string, pieces: string[]): boolean {
  const listed = list.split(", ").map((entry) => entry.slice(entry.indexOf(" ") + 1));
  return list !== "" && !pieces.some((piece) => listed.includes(piece));
}

/** Whether these values meet a condition under which an option has no effect. */
function isIdle({ when, unless, lacking }: IdleListing, values: Options): boolean {
  const isAmong = ([name, listed]: [string, Value[]]) => listed.some((v) => v === values[name]);
  return (
    Object.entries(when).every(isAmong) &&
    !Object.entries(unless).some(isAmong) &&
    Object.entries(lacking).every(([name, pieces]) => lacks(String(values[name]), pieces))
  );
}

/** Returns the options that have an effect, given the values of the others. */
export function optionsInForce(game: GameListing, values: Options): OptionListing[] {
  const defaults = Object.fromEntries(game.options.map((each) => [each.name, each.default]));
  const chosen = { players: game.players, ...defaults, ...values };
  return game.options.filter((option) => !option.idle.some((idle) => isIdle(idle, chosen)));
}

/** Returns the options that have an effect and differ from the rulebook. */
export function changedOptions(game: GameListing, values: Options): OptionListing[] {
  return optionsInForce(game, values).filter(
    (option) => (values[option.name] ?? option.default) !== option.default,
  );
}

/** Returns the query of a link to the form, such as "players=3&rounds=2". */
export function queryOf(game: GameListing, values: Options): string {
  const names = ["players", ...changedOptions(game, values).map(({ name }) => name)];
  const spelt = (value?: Value) => (typeof value === "boolean" ? (value ? "on" : "off") : value);
  return String(new URLSearchParams(names.map((name) => [name, String(spelt(values[name]))])));
}
