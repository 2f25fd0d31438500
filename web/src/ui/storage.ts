/** Stores JSON in `localStorage`, or in memory if that is blocked or full. */
import { useEffect } from "preact/hooks";
import { useRedraw } from "./hooks";
import { migrated, STORAGE_VERSION, type Stored } from "./migrations";

const PREFIX = "prismbox.";
const unsaved = new Map<string, string>();

function textOf(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Says whether a stored value is usable. Throwing counts as a no. */
type Check<T> = (value: T) => boolean;

/** Returns the stored value, or `otherwise` if it is missing, unreadable or invalid. */
export function readStored<T>(
  key: string,
  otherwise: T,
  isValid: Check<NoInfer<T>> = () => true,
): T {
  const text = textOf(key);
  try {
    const value = text === null ? otherwise : JSON.parse(text);
    return isValid(value) ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/** A null removes the value. */
export function writeStored(key: string, value: unknown): void {
  unsaved.set(key, JSON.stringify(value));
  saveUnsaved();
}

/** Tries to store the values that are only in memory. Returns whether it has stored them all. */
export function saveUnsaved(): boolean {
  for (const [key, text] of unsaved) {
    try {
      if (text === "null") localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch {
      // There may be room for it later.
    }
  }
  return !unsaved.size;
}

/** Whether this key's value is only in memory, and so will be lost when the page closes. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

export function keysUnder(prefix: string): string[] {
  let stored: string[] = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Storage is blocked, so only the keys in memory exist.
  }
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

export function storedUnder(prefix: string): [key: string, value: unknown][] {
  return keysUnder(prefix).map((key) => [key, readStored(key, null)]);
}

export function allStored(): Stored {
  return Object.fromEntries(storedUnder(""));
}

/** Brings an earlier release's storage up to date. A later release's is left as it is. */
export function migrateStorage(): void {
  const version = readStored("version", 0, Number.isInteger);
  if (version >= STORAGE_VERSION) return;
  const before = allStored();
  const after = migrated(before, version);
  for (const key of Object.keys({ ...before, ...after }))
    if (after[key] !== before[key]) writeStored(key, after[key] ?? null);
  writeStored("version", STORAGE_VERSION);
}

/** Redraws whatever shows a stored value. The browser sends this event only to other tabs. */
export function announceStored(): void {
  dispatchEvent(new Event("storage"));
}

export function removeStored(prefix: string): void {
  for (const key of keysUnder(prefix)) {
    unsaved.delete(key);
    try {
      localStorage.removeItem(PREFIX + key);
    } catch {
      // Storage is blocked, so the value was only in memory.
    }
  }
}

/** Redraws the component when a stored value changes. Returns the function that does so. */
export function useStorageChanges(): () => void {
  const redraw = useRedraw();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  return redraw;
}

/** Like `useState`, but stored. An invalid value is ignored, and stays until a new one is set. */
export function useStored<T>(
  key: string,
  otherwise: T,
  isValid?: Check<NoInfer<T>>,
): [value: T, set: (value: T) => void, isDamaged: boolean] {
  const redraw = useStorageChanges();
  const set = (value: T) => {
    writeStored(key, value);
    redraw();
    // This page may show the value twice.
    announceStored();
  };
  const value = readStored(key, otherwise, isValid);
  const isDamaged = value === otherwise && ![null, JSON.stringify(value)].includes(textOf(key));
  return [value, set, isDamaged];
}

/** The name that this browser keeps for its player, or "". */
export function ownName(): string {
  return readStored("name", "", (kept) => typeof kept === "string");
}

export function tableKey(id: string, name = ""): string {
  return `table.${id}.${name}`;
}

/** Returns a key for one seat, since people who share a device must not see each other's notes. */
export function seatKey(id: string, seat: number | null, name: string): string {
  return tableKey(id, `${seat}.${name}`);
}
