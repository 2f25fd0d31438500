/** The numbered puzzles of each grade, and their addresses. */
import { request, SLOW_WORK } from "../../../app/api";
import { capital } from "../../../ui/words";
import { type Mine, piecesInPlay } from "../geometry";
import { analyse } from "../reply";
import type { Puzzle } from "../reports.gen";
import { lineOf } from "../solver/notes";

export type Grade = Puzzle["grade"];
export type Named = Pick<Puzzle, "grade" | "number">;

export const PIECES = piecesInPlay({ diamond: false, blackbody: false });
export const GRADES: Grade[] = ["easy", "medium", "hard"];
export const LAST = 999_999_999;
export const NO_SUCH_NUMBER = `Puzzles are numbered from 1 to ${LAST.toLocaleString("en")}.`;

export function titleOf({ grade, number }: Named): string {
  return `${capital(grade)} ${number}`;
}

export function pathOf({ grade, number }: Named): string {
  return `/waves/puzzles?grade=${grade}&number=${number}`;
}

export function after(number: number): number {
  return (number % LAST) + 1;
}

export function numberIn(text: string): number | null {
  return /^\d{1,9}$/.test(text.trim()) ? Number(text) || null : null;
}

export function gradeIn(text: string | null): Grade | undefined {
  return GRADES.find((grade) => grade === text);
}

export function loadPuzzle({ grade, number }: Named): Promise<Puzzle> {
  return request("GET", `waves/puzzles/${grade}/${number}`, { timeout: SLOW_WORK });
}

export async function solutionOf(puzzle: Puzzle): Promise<Mine> {
  return (await analyse(puzzle.answers.map(lineOf).join("\n"))).mines[0] as Mine;
}
