/** The notes are text, which only the server parses. A tap writes one line of it. */
import { base64Of } from "../../../app/bytes";
import { transport } from "../../../transport";
import type { NoteData } from "../../../transport/calls.gen";
import { CELLS } from "../mine/geometry";
import { type Answer, isWave } from "../mine/tracer";

/** This many characters fit in a request, however they are encoded. */
export const MAX_CHARACTERS = 10_000;
const MAX_FILE_BYTES = 4 * MAX_CHARACTERS;
export const TOO_LONG = `Notes have at most ${MAX_CHARACTERS.toLocaleString("en")} characters.`;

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

export function lineOf({ question, exit, colour }: Answer): string {
  return [question, exit, colour].filter(Boolean).join(" ");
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

/**
 * Rewrites every answer in the plain form, keeping its comment. The server judges a list's
 * numbering as a whole, so it could misread one plain line among numbered ones.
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

/** Writes an answer in place of that line, or else at the end. */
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

/** Has the server decode a file. It rejects with a message that is fit to show. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`That file is too large. ${TOO_LONG}`);
  const { text } = await transport.call("waves_notes_text", { base64: await base64Of(file) });
  if (!text.trim()) throw new Error("That file is empty.");
  return text;
}
