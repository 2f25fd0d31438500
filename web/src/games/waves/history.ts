import { useKept } from "../../ui/kept";

const MAX_UNDO = 60;

export interface History<T> {
  now: T;
  /** A step that can be undone. */
  push(next: T): void;
  /** Changes the present without making a step of it. */
  amend(next: T): void;
  undo: (() => void) | null;
  /** Frees the storage that the steps took. */
  forgetPast(): void;
}

/** A value and its past, which outlive a reload. What storage has damaged counts as blank. */
export function useHistory<T>(key: string, blank: T, isSound: (kept: T) => boolean): History<T> {
  const [kept, setPast] = useKept<T[]>(key, []);
  const past = Array.isArray(kept) && kept.length ? kept : [blank];
  const last = past.at(-1);
  return {
    now: last && isSound(last) ? last : blank,
    push: (next) => setPast([...past, next].slice(-MAX_UNDO)),
    amend: (next) => setPast([...past.slice(0, -1), next]),
    undo: past.length > 1 ? () => setPast(past.slice(0, -1)) : null,
    forgetPast: () => setPast(past.slice(-1)),
  };
}
