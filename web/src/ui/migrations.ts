/** The versions of what a browser stores under `prismbox.`. A backup holds the same. */

/** Stored values by their keys, which leave out the prefix. */
export type Stored = Record<string, unknown>;

/** Each takes storage from the version that is its index to the next. Release 0.1.0's is 0. */
const MIGRATIONS: ((stored: Stored) => Stored)[] = [
  // A move that had been delivered left a null behind.
  (stored) =>
    Object.fromEntries(
      Object.entries(stored).filter(([key, value]) => value !== null || !key.endsWith(".pending")),
    ),
];

export const STORAGE_VERSION = MIGRATIONS.length;

export function migrated(stored: Stored, version: number): Stored {
  return MIGRATIONS.slice(version).reduce((now, migrate) => migrate(now), stored);
}
