/** Values that outlive a reload. Where storage is barred or full, they last as long as the page. */
import { useEffect } from "preact/hooks";
import { useRedraw } from "./hooks";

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

function keysUnder(keyStart: string): string[] {
  let stored: string[] = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Nothing was stored.
  }
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(keyStart));
}

export function keptUnder(keyStart: string): [key: string, value: unknown][] {
  return keysUnder(keyStart).map((key) => [key, recall(key, null)]);
}

export function forgetAll(keyStart: string): void {
  for (const key of keysUnder(keyStart)) {
    unsaved.delete(key);
    try {
      localStorage.removeItem(PREFIX + key);
    } catch {
      // It was never stored.
    }
  }
}

/** A value that fails its check is passed over, and stays in storage until the next is set. */
export function useKept<T>(
  key: string,
  otherwise: T,
  isSound?: Check<NoInfer<T>>,
): [value: T, set: (value: T) => void, isDamaged: boolean] {
  const redraw = useRedraw();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  const set = (value: T) => {
    keep(key, value);
    redraw();
    // A browser tells only its other tabs, and other parts of this page may show the value.
    dispatchEvent(new Event("storage"));
  };
  const value = recall(key, otherwise, isSound);
  const isDamaged = value === otherwise && ![null, JSON.stringify(value)].includes(textOf(key));
  return [value, set, isDamaged];
}

export function tableKey(id: string, name = ""): string {
  return `table.${id}.${name}`;
}

/** People who share a device must not see each other's notes. */
export function seatKey(id: string, seat: number | null, name: string): string {
  return tableKey(id, `${seat}.${name}`);
}
