/** Values that outlive a reload. Where storage is barred or full, they last as long as the page. */
import { useEffect, useReducer } from "preact/hooks";

const PREFIX = "prismbox.";
const unsaved = new Map<string, string>();

export function recall<T>(key: string, otherwise: T): T {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return text === null ? otherwise : JSON.parse(text);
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

export function forgetAll(keyStart: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + keyStart)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing was stored.
  }
}

export function useKept<T>(key: string, otherwise: T): [T, (value: T) => void] {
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
  return [recall(key, otherwise), set];
}

export function tableKey(id: string, name = ""): string {
  return `table.${id}.${name}`;
}
