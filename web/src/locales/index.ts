/** Words messages in the page's language. `docs/contributors/messages.md` has their syntax. */
import { type Compiled, catalogue } from "./catalogue";
import { keyOf } from "./keys.mjs";

export { LANGUAGE, LOCALE } from "./catalogue";
export { unmarked, verbatim } from "./marks";

type Value = string | number | boolean | null | undefined;
export type Values = Record<string, Value | readonly Value[]>;

/** Applies the language's rewrites to text that is no message, as French does to "1 mars". */
export const { rewritten } = catalogue;

function worded(message: Compiled, values: object = {}): string {
  return rewritten(typeof message === "string" ? message : String(message(values)));
}

/** `english` must be a literal. The build replaces it with its number, and `values` with a list. */
export function t(english: string, values?: Values): string {
  return worded(catalogue.page[english as unknown as number] ?? "", values);
}

/** A message as `for_page` sends it, in `prismbox/engine/messages.py`. */
interface Sent {
  $message?: unknown;
  arguments?: object;
  english?: string;
}

function received(_: string, value: Sent | null): unknown {
  const key = value?.$message;
  if (!value || typeof key !== "string") return value;
  const message = catalogue.python[keyOf(key)];
  return message ? worded(message, value.arguments) : (value.english ?? key);
}

/** Parses JSON from Python, and words each message in it. */
export function parseReply<T>(json: string): T {
  return JSON.parse(json, json.includes('"$message"') ? received : undefined);
}
