/**
 * Names, labels and cells are set off by Unicode's isolates, which do not show. `ui/access/
 * verbatim.tsx` turns them into markup that a browser's translator leaves alone.
 */

const MARKED = /\u2068([^\u2068\u2069]*)\u2069/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Marks text that is the same in every language. */
export function verbatim(text: string): string {
  return `\u2068${text.replace(/[\u2068\u2069]/g, "")}\u2069`;
}

export function hasMarks(text: unknown): text is string {
  return typeof text === "string" && text.includes("\u2068");
}

/** Removes the marks, except round right-to-left text, which would reorder its sentence. */
export function unmarked(text: string): string {
  return text.replace(MARKED, (marked, inside) => (RIGHT_TO_LEFT.test(inside) ? marked : inside));
}

/** Splits text at its marks. Every second part was marked. */
export function markedParts(text: string): string[] {
  return text.split(MARKED).map((part, at) => (at % 2 ? unmarked(verbatim(part)) : part));
}
