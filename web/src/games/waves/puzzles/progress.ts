import { useKept } from "../../../ui/kept";
import { after, type Grade, LAST } from "./series";

interface Progress {
  /** The puzzle to go on with. */
  next: number;
  solved: number[];
}

function isSound({ next, solved }: Progress): boolean {
  return Number.isInteger(next) && next >= 1 && next <= LAST && solved.every(Number.isInteger);
}

export function useProgress(grade: Grade) {
  const [progress, set] = useKept<Progress>(
    `waves.puzzles.${grade}`,
    { next: 1, solved: [] },
    isSound,
  );
  const reach = (number: number, isSolved: boolean) =>
    set({
      next: isSolved ? after(number) : number,
      solved: isSolved ? [...new Set([...progress.solved, number])] : progress.solved,
    });
  return { ...progress, reach };
}
