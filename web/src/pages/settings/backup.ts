/** Saves all that a player has as one file, and merges such a file in. Both editions read it. */
import { saveAs } from "../../app/bytes";
import { type Merged, offline, type TableRow } from "../../app/edition";
import { addSeats, heldSeats, MAX_FINISHED } from "../../transport/seats";
import { openTables } from "../../transport/unfinished";
import { migrated, STORAGE_VERSION, type Stored } from "../../ui/migrations";
import { allStored, announceStored, isUnsaved, writeStored } from "../../ui/storage";
import { counted } from "../../ui/words";
import { type FinishedGame, finishedGame, recordKey } from "../review/records";
import { merge, portable } from "./merging";

const FORMAT = "prismbox backup";
const MAX_MEGABYTES = 50;
/** The window's event after a load, which may have brought tables. */
export const BACKUP_LOADED = "backuploaded";

interface Backup {
  format: string;
  version: number;
  storage: Stored;
  finished: (FinishedGame & { id: string; at: number })[];
  /** Only the offline edition has these: a server keeps its tables, and their secrets. */
  tables: TableRow[];
}

/** Downloads the file, and returns what to tell the player. */
export async function saveBackup(): Promise<string> {
  // This marks the games that have ended since the home page was last open.
  await openTables(Number.POSITIVE_INFINITY, true);
  const tables = (await offline.allTables?.()) ?? [];
  const ids = new Set(tables.map(({ id }) => id));
  const backup: Backup = {
    format: FORMAT,
    version: STORAGE_VERSION,
    storage: portable(allStored(), ids),
    finished: [],
    tables,
  };
  const finished = heldSeats().filter((held) => held.finished);
  let missing = 0;
  for (const { id, at } of finished.slice(0, MAX_FINISHED)) {
    await finishedGame(id).then(
      (game) => backup.finished.push({ ...game, id, at }),
      () => ids.has(id) || missing++,
    );
  }
  // In ASCII, the file means the same whatever encoding an editor or a chat saves it in.
  const text = JSON.stringify(backup).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const name = `prismbox-${new Date().toLocaleDateString("sv")}.json`;
  saveAs(name, text, "application/json");
  const lack = missing ? ` It lacks ${counted(missing, "finished game")} that would not load.` : "";
  return `Saved as ${name}.${lack}`;
}

/** Returns what to tell the player. A file that is refused changes nothing. */
export async function loadBackup(file: Blob): Promise<string> {
  const { storage, version, finished, tables } = await read(file);
  const merged = (await offline.mergeTables?.(tables)) ?? new Map<string, Merged>();
  const [taken, kept] = merge(migrated(storage, version), allStored(), merged);
  const held = new Set(heldSeats().map(({ id }) => id));
  const records = finished.filter(({ id }) => !held.has(id));
  for (const { id, record, seat } of records) taken[recordKey(id)] = { record, seat };
  for (const [key, value] of Object.entries(taken)) writeStored(key, value);
  addSeats(
    records.map(({ id, at, record }) => {
      return { id, at, token: "", hasLeft: true, isOver: true, finished: record.game };
    }),
  );
  announceStored();
  dispatchEvent(new Event(BACKUP_LOADED));
  if (Object.keys(taken).some(isUnsaved))
    throw new Error("This browser's storage is full or blocked, so not all of it could be kept.");
  const games = records.length + [...merged.values()].filter((each) => each === "taken").length;
  const left = tables.filter(({ id, is_over }) => !is_over && !merged.has(id)).length;
  return [
    games ? `Loaded, with ${counted(games, "game")}.` : "Loaded.",
    kept ? `This device has moved on in ${kept} of its games or notes, and keeps its own.` : "",
    left ? `Only the offline edition can open the file's ${counted(left, "unfinished game")}.` : "",
  ].join(" ");
}

async function read(file: Blob): Promise<Backup> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`The file is larger than ${MAX_MEGABYTES} MB, which is the limit.`);
  // Unlike `file.text()`, this goes by a byte-order mark.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("The file cannot be read. Choose it again."));
    reader.readAsText(file);
  });
  if (!text.includes(`"${FORMAT}"`))
    throw new Error("That is not a file from Save to a file. A game's record opens as a review.");
  let backup: Backup | undefined;
  try {
    backup = JSON.parse(text);
    if (backup && isWhole(backup)) return backup;
  } catch {
    // It is refused below.
  }
  throw new Error(
    Number(backup?.version) > STORAGE_VERSION
      ? "That file is from a newer prismbox, which is needed to load it."
      : "That file is cut short or damaged. Save it again.",
  );
}

function isWhole({ version, storage, finished, tables }: Backup): boolean {
  const isId = (id: unknown) => typeof id === "string" && /^\w+$/.test(id);
  return (
    Number.isInteger(version) &&
    version >= 0 &&
    version <= STORAGE_VERSION &&
    storage.constructor === Object &&
    finished.every(({ id, at, record }) => isId(id) && Number.isFinite(at) && isId(record.game)) &&
    tables.every(({ id }) => isId(id))
  );
}
