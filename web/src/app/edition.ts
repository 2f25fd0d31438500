/** The page has two editions: one that a server serves, and the offline one, which has no server. */
import type { ComponentType } from "preact";
import type { Game, Options } from "./games";

// The build defines it, and drops the other edition's branches.
declare const OFFLINE: boolean | undefined;
export const IS_OFFLINE = typeof OFFLINE !== "undefined" && OFFLINE;

/** A table as the offline edition stores it. See `prismbox/offline/rows.py` for its other fields. */
export interface TableRow {
  id: string;
  is_over: boolean;
}

/** What merging did with something from a backup. It is kept if this device's has moved on. */
export type Merged = "taken" | "same" | "kept";

interface OfflineParts {
  /** Says on the home page whether the site is ready to be used offline. */
  HomeStatus: ComponentType;
  StorageSettings: ComponentType;
  /** Says, above the form, how friends can play on their own phones. */
  OwnPhones: ComponentType<{ game: Game; options: Options }>;
  allTables(): Promise<TableRow[]>;
  /** Adds a backup's tables, or none of them if one is damaged. */
  mergeTables(rows: TableRow[]): Promise<Map<string, Merged>>;
  deleteTables(ids: string[]): Promise<void>;
}

/** The offline edition's entry point fills this in. */
export const offline: Partial<OfflineParts> = {};
