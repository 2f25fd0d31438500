/** The numbered puzzles of each grade, and their addresses. */
import { transport } from "../../../transport";
import type { Puzzle } from "../../../transport/calls.gen";
import { capital } from "../../../ui/words";
import type { Mine } from "../mine/geometry";
import { analyse } from "../reply";
import { lineOf } from "../solver/notes";
import { LAST } from "./progress";

export type Grade = Puzzle["grade"];
export type PuzzleId = Pick<Puzzle, "grade" | "number">;

export const GRADES: Grade[] = ["easy", "medium", "hard"];
export const NO_SUCH_NUMBER = `Puzzles are numbered from 1 to ${LAST.toLocaleString("en")}.`;

export function titleOf({ grade, number }: PuzzleId): string {
  return `${capital(grade)} ${number}`;
}

export function pathOf({ grade, number }: PuzzleId): string {
  return `/waves/puzzles?grade=${grade}&number=${number}`;
}

export function numberIn(text: string): number | null {
  return /^\d{1,9}$/.test(text.trim()) ? Number(text) || null : null;
}

export function gradeIn(text: string | null): Grade | undefined {
  return GRADES.find((grade) => grade === text);
}

export function loadPuzzle({ grade, number }: PuzzleId): Promise<Puzzle> {
  return transport.call("waves_puzzle", { grade, number });
}

export function notesOf({ answers }: Pick<Puzzle, "answers">): string {
  return answers.map(lineOf).join("\n");
}

export async function solutionOf(puzzle: Puzzle): Promise<Mine> {
  return (await analyse(notesOf(puzzle))).mines[0] as Mine;
}
