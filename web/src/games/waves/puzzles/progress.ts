/** Which puzzles of a grade are solved, and the place that the player has reached. */
import type { Puzzle } from "../../../transport/calls.gen";
import { useStored } from "../../../ui/storage";

export const LAST = 999_999_999;

export function nextNumber(number: number): number {
  return (number % LAST) + 1;
}

interface Progress {
  next: number;
  solved: number[];
}

function isValid({ next, solved }: Progress): boolean {
  return Number.isInteger(next) && next >= 1 && next <= LAST && solved.every(Number.isInteger);
}

export function firstUnsolved(from: number, solved: number[]): number {
  let number = from;
  while (solved.includes(number)) number = nextNumber(number);
  return number;
}

/**
 * Returns the progress after work on a puzzle. The place in the grade moves only forwards, with
 * someone who takes puzzles in order: an old one, or a far one from a friend, leaves it alone.
 */
export function progressAfter(progress: Progress, number: number, isSolved: boolean): Progress {
  const { next, solved: before } = progress;
  const followsOn = number - 1 === next || before.includes(number - 1);
  const place = number > next && followsOn && !before.includes(number) ? number : next;
  const solved = isSolved ? [...new Set([...before, number])] : before;
  return { next: firstUnsolved(place, solved), solved };
}

export function useProgress(grade: Puzzle["grade"]) {
  const [{ next, solved }, set] = useStored<Progress>(
    `waves.puzzles.${grade}`,
    { next: 1, solved: [] },
    isValid,
  );
  const progress = { next: firstUnsolved(next, solved), solved };
  const saveProgress = (number: number, isSolved: boolean) =>
    set(progressAfter(progress, number, isSolved));
  return { ...progress, saveProgress };
}
