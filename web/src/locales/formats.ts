/**
 * What a message may do with an argument, as in `{card, colour, a}`. The build puts a copy in each
 * language's catalogue, with that language's glossary. A list is formatted item by item.
 */
import { verbatim } from "./marks";

export { plural, select } from "@messageformat/runtime";

/** A word, or its forms by name. `other` is the one that stands alone. */
type Term = string | Record<string, string>;

declare const GLOSSARY: {
  locale: string;
  terms: Record<string, Record<string, Term>>;
  rewrites: [pattern: string, replacement: string][];
};

let region = GLOSSARY.locale;

/** Takes the browser's own variety of the language, if it has one. Returns the locale in use. */
export function useRegion(locale = region): string {
  region = locale;
  return region;
}

const numberFormats: Record<string, Intl.NumberFormat> = {};

/** The message library calls this for `#` and `{n, number}`. It has a true minus sign. */
export function number(_: string, value: number, offset = 0): string {
  numberFormats[region] ??= new Intl.NumberFormat(region);
  // Adding zero turns −0 into 0.
  return (numberFormats[region]?.format(value - offset + 0) ?? "").replace("-", "−");
}

/** Stands in for `{n, number, ::.00}`, and gets its zeros. */
export function fixed(value: number, _: string, { length }: string): string {
  const digits = { minimumFractionDigits: length, maximumFractionDigits: length };
  return Number(value).toLocaleString(region, digits).replace("-", "−");
}

const lists = {
  and: new Intl.ListFormat(GLOSSARY.locale),
  or: new Intl.ListFormat(GLOSSARY.locale, { type: "disjunction" }),
};

/** Makes a format of `word`, which words one value. Its styles may join a list or name a form. */
function format<T>(word: (value: T, styles: string[]) => string) {
  // The library formats every branch of a message, so a value may be missing.
  return (value: T | T[] | null | undefined, _: string, style = ""): string => {
    const styles = style.split(" ");
    const words = ([value ?? []].flat() as T[]).map((each) => word(each, styles));
    const between = styles.includes("sentences") ? " " : styles.includes("commas") && ", ";
    const text = between
      ? words.join(between)
      : lists[styles.includes("or") ? "or" : "and"].format(words);
    return styles.includes("capital") ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  };
}

function termOf(kind: string, key: string | number, styles: string[]): string | undefined {
  const terms = GLOSSARY.terms[kind] ?? {};
  const term = Object.hasOwn(terms, key) ? terms[key] : undefined;
  if (typeof term !== "object") return term;
  return term[styles.find((each) => each in term) ?? "other"];
}

/** A word that is not in the glossary, such as the name of someone's own bot, stays as it is. */
function fromGlossary(kind: string) {
  return format((key: string | number, styles) => termOf(kind, key, styles) ?? String(key));
}

export const colour = fromGlossary("colour");
/** Python's English calls a piece by its id in a mine's faults: "red", or "white-rhombus". */
export const gem = format((key: string, styles) => {
  const names = [key.replace("-", " "), `${key} gem`];
  return names.map((name) => termOf("gem", name, styles)).find(Boolean) ?? key;
});
export const level = fromGlossary("level");
export const term = fromGlossary("term");
export const spelt = fromGlossary("spelt");
export const list = format(String);
export const label = format((text: string | number) => verbatim(String(text)));
export const signed = format((value: number) => (value > 0 ? "+" : "") + number(region, value));

/** The reader is "You", and a person who gave no name is such as "Guest" or "Player 2". */
export const player = format((given: string, styles) => {
  const [, stock = given, numbered = ""] = /^(Player|Guest)( \d+)$/.exec(given) ?? [];
  const known = termOf("player", stock, styles);
  return known ? known + numbered : verbatim(given);
});
export { player as name };

const rewrites = GLOSSARY.rewrites.map(
  ([pattern, replacement]) => [new RegExp(pattern.normalize("NFD"), "gu"), replacement] as const,
);

/** Mends what depends on an argument's sound, such as a Korean particle, by letters taken apart. */
export function rewritten(text: string): string {
  if (!rewrites.length) return text;
  return rewrites.reduce((so, rule) => so.replace(...rule), text.normalize("NFD")).normalize();
}
