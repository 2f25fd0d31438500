/** The notes are text, which only the server parses. A tap writes one line of it. */
import { request } from "../../../app/api";
import { CELLS } from "../geometry";
import type { Noted } from "../reports.gen";
import { type Answer, isWave } from "../tracer";

/** However they are encoded, so many fit in a request. */
export const MAX_CHARACTERS = 10_000;
const MAX_FILE_BYTES = 4 * MAX_CHARACTERS;
export const TOO_LONG = `Notes have at most ${MAX_CHARACTERS.toLocaleString("en")} characters.`;

/** Whatever else the server counts as the end of a line, so that our line numbers are its. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const LINE_END = /\r?\r\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]/g;

export interface Notes {
  text: string;
  /** What its lines are known to say, so that the board need not wait for the server. */
  answers: Noted[];
  diamond: boolean;
  blackbody: boolean;
}

export const NO_NOTES: Notes = { text: "", answers: [], diamond: false, blackbody: false };

export function isSound({ text, answers, diamond, blackbody }: Notes): boolean {
  const isNoted = (note: Noted | null) =>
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

export function lineOf({ question, exit, colour }: Answer): string {
  return [question, exit, colour].filter(Boolean).join(" ");
}

/** A line that is still there, wherever it has moved, says what it said. */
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

/**
 * Every answer in the plain form, with its comment. The server judges a list's numbering as a whole,
 * so a plain line among numbered ones could be misread.
 */
function plain(notes: Notes): Notes {
  const lines = notes.text.split("\n");
  for (const note of notes.answers)
    lines[note.line - 1] = lineOf(note) + commentOn(lines[note.line - 1]);
  return { ...notes, text: lines.join("\n") };
}

function commentOn(line = ""): string {
  return line.match(/\s+#.*/)?.[0] ?? "";
}

export function withLine(notes: Notes, line: number, words: string): Notes {
  const before = plain(notes);
  const lines = before.text.split("\n");
  lines[line - 1] = words + commentOn(lines[line - 1]);
  return retyped(before, `${lines.join("\n").trimEnd()}\n`);
}

/** In place of that line, or else at the end. */
export function withAnswer(notes: Notes, answer: Answer, line?: number): Notes {
  const written = notes.text.trimEnd();
  const at = line ?? (written ? written.split("\n").length + 1 : 1);
  const changed = withLine(notes, at, lineOf(answer));
  const others = changed.answers.filter((note) => note.line !== at);
  const answers = [...others, { ...answer, line: at }].sort((a, b) => a.line - b.line);
  return { ...changed, answers };
}

export function withoutLines(notes: Notes, lines: number[]): Notes {
  const before = plain(notes);
  const left = before.text.split("\n").filter((_, at) => !lines.includes(at + 1));
  return retyped(before, left.join("\n"));
}

/** The server knows the encodings. It rejects with a message that is fit to show. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`That file is too large. ${TOO_LONG}`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error("That file cannot be read.");
  });
  const body = { base64: btoa(String.fromCharCode(...new Uint8Array(buffer))) };
  const { text } = await request<{ text: string }>("POST", "waves/text", { body });
  if (!text.trim()) throw new Error("That file is empty.");
  return text;
}
