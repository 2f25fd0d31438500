import { CELLS, isMine, type Mine } from "./geometry";
import { useHistory } from "./history";

export interface Draft {
  mine: Mine;
  /** How the gems in the tray have been turned. */
  tray: Mine;
  marks: string[];
}

export interface Drafting extends Draft {
  change(changes: Partial<Draft>): void;
  undo: (() => void) | null;
  forgetPast(): void;
  isDamaged: boolean;
}

export const BLANK: Draft = { mine: {}, tray: {}, marks: [] };

function isSound({ mine, tray, marks }: Draft): boolean {
  return isMine(mine) && isMine(tray) && Array.isArray(marks) && marks.every((m) => CELLS.has(m));
}

/** A draft and its past. It stays in this browser, so it cannot change a real answer. */
export function useDraft(key: string): Drafting {
  const { now, push, undo, forgetPast, isDamaged } = useHistory(key, BLANK, isSound);
  return { ...now, change: (changes) => push({ ...now, ...changes }), undo, forgetPast, isDamaged };
}
