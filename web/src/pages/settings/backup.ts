/** Saves all that a player has as one file, and merges such a file in. Both editions read it. */

import { saveAs } from "../../app/bytes";
import { type Merged, offline, type TableRow } from "../../app/edition";
import { loadGames } from "../../games";
import { t } from "../../locales";
import { addGames, allGames } from "../../player/database";
import { isEntry, type Kept } from "../../player/entries";
import { settle } from "../../player/standing";
import { catchUp } from "../../player/tables";
import { openTables } from "../../transport/unfinished";
import { migrated, STORAGE_VERSION, type Stored } from "../../ui/migrations";
import { allStored, announceStored, isUnsaved, writeStored } from "../../ui/storage";
import { merge, portable } from "./merging";

const FORMAT = "prismbox backup";
const MAX_MEGABYTES = 200;
/** The window's event after a load, which may have brought tables. */
export const BACKUP_LOADED = "backuploaded";

interface Backup {
  format: string;
  version: number;
  storage: Stored;
  history: Kept[];
  /** Only the offline edition has these: a server keeps its tables, and their secrets. */
  tables: TableRow[];
}

/** Downloads the file, and returns what to tell the player. */
export async function saveBackup(): Promise<string> {
  const games = await loadGames();
  // This marks the games that have ended since the home page was last open.
  await openTables(Number.POSITIVE_INFINITY, true);
  const missing = await catchUp(games, true);
  const tables = (await offline.allTables?.()) ?? [];
  const backup: Backup = {
    format: FORMAT,
    version: STORAGE_VERSION,
    storage: portable(allStored(), new Set(tables.map(({ id }) => id))),
    history: await allGames(),
    tables,
  };
  // In ASCII, the file means the same whatever encoding an editor or a chat saves it in.
  const text = JSON.stringify(backup).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const name = `prismbox-${new Date().toLocaleDateString("sv")}.json`;
  saveAs(name, text, "application/json");
  return t(
    `Saved as {file, label}.{missing, plural, =0 {} one { It lacks # finished game that would not load.}
    other { It lacks # finished games that would not load.}}`,
    { file: name, missing },
  );
}

/** Returns what to tell the player. A file that is refused changes nothing. */
export async function loadBackup(file: Blob): Promise<string> {
  const { storage, version, history, tables } = await read(file);
  const merged = (await offline.mergeTables?.(tables)) ?? new Map<string, Merged>();
  const [taken, kept] = merge(migrated(storage, version), allStored(), merged);
  const added = await addGames(history);
  for (const [key, value] of Object.entries(taken)) writeStored(key, value);
  for (const game of new Set(history.map(({ entry }) => entry.game))) await settle(game);
  announceStored();
  dispatchEvent(new Event(BACKUP_LOADED));
  if (Object.keys(taken).some(isUnsaved))
    throw new Error(
      t("This browser's storage is full or blocked, so not all of it could be kept."),
    );
  const games =
    added + tables.filter(({ id, is_over }) => !is_over && merged.get(id) === "taken").length;
  const left = tables.filter(({ id, is_over }) => !is_over && !merged.has(id)).length;
  return [
    t("{games, plural, =0 {Loaded.} one {Loaded, with # game.} other {Loaded, with # games.}}", {
      games,
    }),
    kept
      ? t("This device has moved on in {kept, number} of its games or notes, and keeps its own.", {
          kept,
        })
      : "",
    left
      ? t(
          "Only the offline edition can open the file's {games, plural, one {# unfinished game} other {# unfinished games}}.",
          { games: left },
        )
      : "",
  ].join(" ");
}

async function read(file: Blob): Promise<Backup> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(
      t("The file is larger than {limit, number} MB, which is the limit.", {
        limit: MAX_MEGABYTES,
      }),
    );
  // Unlike `file.text()`, this goes by a byte-order mark.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(t("The file cannot be read. Choose it again.")));
    reader.readAsText(file);
  });
  if (!text.includes(`"${FORMAT}"`))
    throw new Error(
      t("That is not a file from Save to a file. A game's record opens as a review."),
    );
  let backup: Backup | undefined;
  try {
    backup = JSON.parse(text);
    if (backup && isWhole(backup)) return backup;
  } catch {
    // It is refused below.
  }
  throw new Error(
    Number(backup?.version) > STORAGE_VERSION
      ? t("That file is from a newer prismbox, which is needed to load it.")
      : t("That file is cut short or damaged. Save it again."),
  );
}

function isWhole({ version, storage, history, tables }: Backup): boolean {
  const isId = (id: unknown) => typeof id === "string" && /^\w+$/.test(id);
  return (
    Number.isInteger(version) &&
    version >= 0 &&
    version <= STORAGE_VERSION &&
    storage.constructor === Object &&
    history.every(({ entry, record }) => isEntry(entry) && record.constructor === Object) &&
    tables.every(({ id }) => isId(id))
  );
}
