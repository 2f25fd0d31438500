/** The state of a sheet: its draft, with an undo history, and what is selected on it. */

import { useState } from "preact/hooks";
import { useScopedState } from "../../../ui/hooks";
import { useStored } from "../../../ui/storage";
import { CELLS, isMine, type Mine, type Point } from "../mine/geometry";
import { type Answer, QuizMaster } from "../mine/tracer";

interface Draft {
  mine: Mine;
  /** How the gems in the tray have been turned. */
  tray: Mine;
  /** The cells that are crossed out. */
  marks: string[];
}

export type EditableDraft = ReturnType<typeof useDraft>;
export type SheetState = ReturnType<typeof useSheet>;

/** The gem whose tools show. While it is in hand, the next tap on the grid puts it there. */
interface Chosen {
  piece: string;
  isInHand: boolean;
  /** Where it was chosen. Its tools stay there, under the finger, while it turns. */
  at?: Point[];
  /** The selection before the tap on the gem. It is restored once the gem is moved or turned. */
  selectedBefore?: string | null;
}

export const BLANK: Draft = { mine: {}, tray: {}, marks: [] };

function isValid({ mine, tray, marks }: Draft): boolean {
  return isMine(mine) && isMine(tray) && Array.isArray(marks) && marks.every((m) => CELLS.has(m));
}

/** Holds a draft and its undo history, in this browser only. */
export function useDraft(key: string, start = BLANK) {
  const { now, push, amend, undo, clearHistory, isDamaged } = useHistory(key, start, isValid);
  const change = (changes: Partial<Draft>, isSameStep = false) =>
    (isSameStep ? amend : push)({ ...now, ...changes });
  return { ...now, change, undo, clearHistory, isDamaged };
}

/** The selected question and the chosen gem are dropped when `scope` changes. */
export function useSheet(
  pieces: string[],
  draft: EditableDraft,
  answers: Answer[],
  scope?: unknown,
) {
  const [selected, select] = useScopedState<string>(scope);
  const [chosen, choose] = useScopedState<Chosen>(scope);
  const [hasPencil, setPencil] = useState(false);
  const master = new QuizMaster(draft.mine);
  return {
    pieces,
    draft,
    answers,
    selected,
    select,
    /** Selects a question as the player's own choice, which lets go of the chosen gem. */
    pick: (question: string) => {
      choose(null);
      select(question);
    },
    chosen,
    choose,
    hasPencil,
    setPencil,
    master,
    hasDraft: Object.keys(draft.mine).length > 0,
    missing: pieces.length - Object.keys(draft.mine).length,
    /** How many answers the draft does not fit. */
    misfits: answers.filter((answer) => !master.fits(answer)).length,
  };
}

const MAX_UNDO = 60;

interface History<T> {
  now: T;
  /** Whether storage has lost the latest step. */
  isDamaged: boolean;
  push(next: T): void;
  /** Changes the current value without adding a step to undo. */
  amend(next: T): void;
  undo: (() => void) | null;
  clearHistory(): void;
}

/** Stores a value with its undo history. If the last steps are damaged, it uses an earlier one. */
export function useHistory<T>(key: string, blank: T, isValid: (stored: T) => boolean): History<T> {
  const [stored, setPast, isUnreadable] = useStored<T[]>(key, [], Array.isArray);
  const validSteps = stored.findLastIndex((step) => step && isValid(step)) + 1;
  const past = validSteps ? stored.slice(0, validSteps) : [blank];
  return {
    now: past.at(-1) ?? blank,
    isDamaged: isUnreadable || validSteps < stored.length,
    push: (next) => setPast([...past, next].slice(-MAX_UNDO)),
    amend: (next) => setPast([...past.slice(0, -1), next]),
    undo: past.length > 1 ? () => setPast(past.slice(0, -1)) : null,
    clearHistory: () => setPast(past.slice(-1)),
  };
}
