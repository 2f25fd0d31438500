/** The notes are text, which only the server parses. A tap writes one line, and keeps remarks. */

import { base64Of } from "../../../app/bytes";
import { t, unmarked } from "../../../locales";
import { transport } from "../../../transport";
import type { NoteData } from "../../../transport/calls.gen";
import { colourName } from "../../../ui/words";
import { CELLS } from "../mine/geometry";
import { type Answer, isWave } from "../mine/tracer";

/** This many characters fit in a request, however they are encoded. */
export const MAX_CHARACTERS = 10_000;
const MAX_FILE_BYTES = 4 * MAX_CHARACTERS;
export const TOO_LONG = t(
  "Notes have at most {count, plural, one {# character} other {# characters}}.",
  { count: MAX_CHARACTERS },
);

/** The other line ends that the server knows. They are replaced, so that line numbers agree. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const LINE_END = /\r?\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]/g;

export interface Notes {
  text: string;
  /** The answers known to be in the text, so that the board need not wait for the server. */
  answers: NoteData[];
  diamond: boolean;
  blackbody: boolean;
}

export const NO_NOTES: Notes = { text: "", answers: [], diamond: false, blackbody: false };

export function isValid({ text, answers, diamond, blackbody }: Notes): boolean {
  const isNoted = (note: NoteData | null) =>
    note &&
    (isWave(note.question) || CELLS.has(note.question)) &&
    (note.exit === null || isWave(note.exit)) &&
    typeof note.colour === "string" &&
    Number.isInteger(note.line);
  return (
    typeof text === "string" &&
    Array.isArray(answers) &&
    answers.every(isNoted) &&
    [diamond, blackbody].every((each) => typeof each === "boolean")
  );
}

/** Writes an answer in the page's language. The server reads the colours of every language. */
export function lineOf({ question, exit, colour }: Answer): string {
  return [question, exit, colourName(colour)].filter(Boolean).join(" ");
}

/** Reads an answer as the server writes it, such as `N K sky blue`. */
export function answerIn(english: string): Answer {
  const [question = "", ...rest] = english.split(" ");
  const exit = isWave(rest[0] ?? "") ? (rest.shift() as string) : null;
  return { question, exit, colour: rest.join(" ") };
}

/** Replaces the text. An unchanged line keeps its answer, even if it has moved. */
export function retyped(notes: Notes, typed: string): Notes {
  const before = notes.text.split("\n");
  const said = new Map(notes.answers.map((note) => [before[note.line - 1], note]));
  const text = typed.replace(LINE_END, "\n");
  const answers = text.split("\n").flatMap((line, at) => {
    const note = said.get(line);
    return note ? [{ ...note, line: at + 1 }] : [];
  });
  return { ...notes, text, answers };
}

/** As in the server's reader. A `#1` that starts a line is a list's number, and no comment. */
const BEFORE_COMMENT = /^(?:\s*#(?=\d))?.*?(?=\s*(?:#(?!N\/A)|\/\/|<!--|$))/;
const WORD = /[\p{L}\p{N}]+|[^\s\p{P}\p{Sm}]/gu;
/** A list's number with no point or bracket after it, which could as well be a label. */
const BARE_NUMBER = /^\W*(\d+)[^\w.)\]]/;

function beforeComment(line: string): string {
  return BEFORE_COMMENT.exec(line)?.[0] ?? "";
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** The colour may be in English or in the page's language. Any other's passes for a remark. */
function wordsFor({ question, exit, colour }: Answer): string[] {
  const colours = new Set(wordsIn(`${colour} ${colourName(colour)}`));
  return [...wordsIn(`wave cell ${question} ${exit ?? ""}`), ...colours];
}

/** Returns what a line says before its comment, besides its answer. */
function otherWords(line: string, note?: Answer): string[] {
  const words = wordsIn(beforeComment(line));
  for (const word of note ? wordsFor(note) : [])
    if (words.includes(word)) words.splice(words.indexOf(word), 1);
  return words;
}

/** Returns what was typed beside an answer, as a comment. In doubt, that is the whole line. */
function remarkOn(line: string, note?: Answer): string {
  const words = otherWords(line, note);
  if (words[0] === /^\W*(\d+)/.exec(line)?.[1]) words.shift();
  if (!words.length) return line.slice(beforeComment(line).length);
  const was = t("[what a line of notes said before it was changed] was: {line, label}", {
    line: line.trim(),
  });
  return ` # ${unmarked(was)}`;
}

function linesOf({ text, answers }: Notes): [text: string, note?: NoteData][] {
  return text.split("\n").map((line, at) => [line, answers.find((note) => note.line === at + 1)]);
}

/** Whether a line may hold an answer that the server has yet to tell the page of. */
export function hasUnreadLines(notes: Notes): boolean {
  return linesOf(notes).some(([line, note]) => !note && otherWords(line).length > 0);
}

/** Writes an answer. Among numbered lines, a label at the start would be taken for a number. */
function lineAmong(notes: Notes, answer: Answer): string {
  const hasNumbers = linesOf(notes).some((line) => /\d/.test(otherWords(...line).join()));
  const line = lineOf(answer);
  return hasNumbers ? `${isWave(answer.question) ? "wave" : "cell"} ${line}` : line;
}

/** Replaces the text after a line has gone. The server takes no lone bare number for a list's. */
function withLines(notes: Notes, lines: string[]): Notes {
  const changed = retyped(notes, lines.join("\n"));
  const [lone, ...more] = linesOf(changed).flatMap(([line, note]) =>
    note && otherWords(line, note).includes(BARE_NUMBER.exec(line)?.[1] ?? "") ? [note] : [],
  );
  if (!lone || more.length) return changed;
  const at = lone.line - 1;
  const line = lineAmong(notes, lone) + remarkOn(lines[at] ?? "", lone);
  return { ...changed, text: lines.map((old, index) => (index === at ? line : old)).join("\n") };
}

/** Puts an answer in place of that line's, and keeps its remark. Other lines stay as typed. */
export function withLine(notes: Notes, line: number, answer: Answer): Notes {
  const lines = linesOf(notes).map(([text, note], at) =>
    at + 1 === line ? lineAmong(notes, answer) + remarkOn(text, note) : text,
  );
  return withLines(notes, lines.at(-1) ? [...lines, ""] : lines);
}

/** Writes an answer in place of that line, or else at the end. */
export function withAnswer(notes: Notes, answer: Answer, line?: number): Notes {
  const written = notes.text.trim() && notes.text.replace(/(\n\s*)?$/, "\n");
  const at = line ?? written.split("\n").length;
  const changed = line
    ? withLine(notes, line, answer)
    : retyped(notes, `${written}${lineAmong(notes, answer)}\n`);
  const others = changed.answers.filter((note) => note.line !== at);
  const answers = [...others, { ...answer, line: at }].sort((a, b) => a.line - b.line);
  return { ...changed, answers };
}

/** Removes the answers on these lines. A remark stays, on a line of its own. */
export function withoutLines(notes: Notes, lines: number[]): Notes {
  const left = linesOf(notes).flatMap(([text, note], at) => {
    if (!lines.includes(at + 1)) return [text];
    // With no space, `#2` would be a list's number.
    const remark = remarkOn(text, note)
      .trim()
      .replace(/^#(?=\S)/, "# ");
    return remark ? [remark] : [];
  });
  return withLines(notes, left);
}

/** Has the server decode a file. It rejects with a message that is fit to show. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${t("That file is too large.")} ${TOO_LONG}`);
  const { text } = await transport.call("waves_notes_text", { base64: await base64Of(file) });
  if (!text.trim()) throw new Error(t("That file is empty."));
  return text;
}
