import { useKept } from "../../ui/kept";
import { CELLS, type Mine } from "./geometry";
import { isOnGrid } from "./placement";

const MAX_UNDO = 60;

export interface Draft {
  mine: Mine;
  /** How the gems in the tray have been turned. */
  tray: Mine;
  marks: string[];
}

export interface Drafting extends Draft {
  change(changes: Partial<Draft>): void;
  undo: (() => void) | null;
}

const BLANK: Draft = { mine: {}, tray: {}, marks: [] };

function isSound({ mine, tray, marks }: Draft): boolean {
  return isOnGrid(mine) && isOnGrid(tray) && marks.every((mark) => CELLS.has(mark));
}

/** A draft and its past. It stays in this browser, so it cannot change a real answer. */
export function useDraft(key: string): Drafting {
  const [past, setPast] = useKept<Draft[]>(key, [], (drafts) => drafts.slice(-1).every(isSound));
  const draft = past.at(-1) ?? BLANK;
  return {
    ...draft,
    change: (changes) =>
      setPast([...(past.length ? past : [BLANK]), { ...draft, ...changes }].slice(-MAX_UNDO)),
    undo: past.length > 1 ? () => setPast(past.slice(0, -1)) : null,
  };
}
