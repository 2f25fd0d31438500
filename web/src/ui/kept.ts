/** Values that outlive a reload. Where storage is barred or full, they last as long as the page. */
import { useEffect, useReducer } from "preact/hooks";

const PREFIX = "prismbox.";
const unsaved = new Map<string, string>();

function textOf(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** It may throw on a value of the wrong shape, which counts as a no. */
type Check<T> = (value: T) => boolean;

export function recall<T>(key: string, otherwise: T, isSound: Check<NoInfer<T>> = () => true): T {
  const text = textOf(key);
  try {
    const value = text === null ? otherwise : JSON.parse(text);
    return isSound(value) ? value : otherwise;
  } catch {
    return otherwise;
  }
}

export function keep(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Whether the value last kept under this key will be lost with the page. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

export function forgetAll(keyStart: string): void {
  for (const key of unsaved.keys()) if (key.startsWith(keyStart)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + keyStart)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing was stored.
  }
}

/** A value that fails its check is passed over, and stays in storage until the next is set. */
export function useKept<T>(
  key: string,
  otherwise: T,
  isSound?: Check<NoInfer<T>>,
): [value: T, set: (value: T) => void, isDamaged: boolean] {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  useEffect(() => {
    const followOtherTab = () => redraw(null);
    addEventListener("storage", followOtherTab);
    return () => removeEventListener("storage", followOtherTab);
  }, []);
  const set = (value: T) => {
    keep(key, value);
    redraw(null);
  };
  const value = recall(key, otherwise, isSound);
  const isDamaged = value === otherwise && ![null, JSON.stringify(value)].includes(textOf(key));
  return [value, set, isDamaged];
}

export function tableKey(id: string, name = ""): string {
  return `table.${id}.${name}`;
}
