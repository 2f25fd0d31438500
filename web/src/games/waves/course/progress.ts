/** The course's steps and their addresses, and which puzzles this device has solved. */
import { useStored } from "../../../ui/storage";
import { IDEAS } from "./ideas";

export const COURSE = "/waves/course";
export const END = "end";
export const PUZZLES = IDEAS.flatMap((idea) => idea.puzzles);

/** Each idea is followed by its puzzles. */
const STEPS = IDEAS.flatMap((idea) => [idea, ...idea.puzzles].map(({ id }) => id));

export function pathOf(step: string): string {
  return `${COURSE}?step=${step}`;
}

export function stepAfter(step: string): string {
  return STEPS[STEPS.indexOf(step) + 1] ?? END;
}

/** Returns the first unsolved puzzle, or its idea if that has not been begun. */
export function stepToResume(solved: string[]): string {
  for (const idea of IDEAS) {
    const left = idea.puzzles.filter(({ id }) => !solved.includes(id));
    if (left[0]) return (left.length === idea.puzzles.length ? idea : left[0]).id;
  }
  return END;
}

export function useSolved(): [solved: string[], add: (id: string) => void] {
  const [stored, set] = useStored<string[]>("waves.course.solved", [], Array.isArray);
  const solved = PUZZLES.map(({ id }) => id).filter((id) => stored.includes(id));
  return [solved, (id) => stored.includes(id) || set([...stored, id])];
}
