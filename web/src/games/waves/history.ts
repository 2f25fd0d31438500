import { useKept } from "../../ui/kept";

const MAX_UNDO = 60;

interface History<T> {
  now: T;
  /** Whether storage has lost the latest step. */
  isDamaged: boolean;
  /** A step that can be undone. */
  push(next: T): void;
  /** Changes the present without making a step of it. */
  amend(next: T): void;
  undo: (() => void) | null;
  /** Frees the storage that the steps took. */
  forgetPast(): void;
}

/** A value and its past, which outlive a reload. A damaged step gives way to the one before. */
export function useHistory<T>(key: string, blank: T, isSound: (kept: T) => boolean): History<T> {
  const [kept, setPast, isUnreadable] = useKept<T[]>(key, [], Array.isArray);
  const sound = kept.findLastIndex((step) => step && isSound(step)) + 1;
  const past = sound ? kept.slice(0, sound) : [blank];
  return {
    now: past.at(-1) ?? blank,
    isDamaged: isUnreadable || sound < kept.length,
    push: (next) => setPast([...past, next].slice(-MAX_UNDO)),
    amend: (next) => setPast([...past.slice(0, -1), next]),
    undo: past.length > 1 ? () => setPast(past.slice(0, -1)) : null,
    forgetPast: () => setPast(past.slice(-1)),
  };
}
