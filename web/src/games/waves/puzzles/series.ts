/** The numbered puzzles of each grade, and their addresses. */
import { t } from "../../../locales";
import { transport } from "../../../transport";
import type { Puzzle } from "../../../transport/calls.gen";
import type { Mine } from "../mine/geometry";
import { analyse } from "../reply";
import { LAST } from "./progress";

export type Grade = Puzzle["grade"];
export type PuzzleId = Pick<Puzzle, "grade" | "number">;

export const GRADES: Grade[] = ["easy", "medium", "hard"];
export const NO_SUCH_NUMBER = t("Puzzles are numbered from 1 to {last, number}.", { last: LAST });

export function gradeName(grade: Grade): string {
  return t("[a puzzle's grade] {grade, term, capital}", { grade });
}

export function titleOf({ grade, number }: PuzzleId): string {
  return t("[a puzzle's title, such as Easy 12] {grade, term, capital} {number}", {
    grade,
    number,
  });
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

/** These notes are only for the solver, so they are in English. */
export function notesOf({ answers }: Pick<Puzzle, "answers">): string {
  return answers
    .map(({ question, exit, colour }) => [question, exit, colour].filter(Boolean).join(" "))
    .join("\n");
}

export async function solutionOf(puzzle: Puzzle): Promise<Mine> {
  return (await analyse(notesOf(puzzle))).mines[0] as Mine;
}
