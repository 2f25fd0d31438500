/**
 * The device's tables, in IndexedDB. Python reads and writes them through `STORE`, as
 * `prismbox/offline/store.py` describes. Tokens are in a store apart, so a backup cannot have one.
 */
import type { DBSchema } from "idb";
import type { Merged, TableRow } from "../app/edition";
import { Database, type Transaction } from "../ui/database";

/** Every write is announced on this channel, so that other tabs can catch up. */
const CHANGES = "prismbox tables";

export interface Row extends TableRow {
  room: string;
  game: string;
  at: number;
  needs_warm_up: boolean;
  opening: string;
  moves: string[];
  next_table: { id: string; game: string } | null;
}

export interface Seat
  extends Pick<Row, "id" | "room" | "game" | "at" | "is_over" | "needs_warm_up"> {
  token: string;
  revision: number;
}

interface Schema extends DBSchema {
  tables: { key: string; value: Row };
  seats: { key: string; value: Seat; indexes: { token: string } };
}

type Writing = Transaction<Schema, "readwrite">;
type Revision = [id: string, revision: number];

const database = new Database<Schema>("prismbox", 1, (made) => {
  made.createObjectStore("tables", { keyPath: "id" });
  made.createObjectStore("seats", { keyPath: "id" }).createIndex("token", "token");
});
let changes: BroadcastChannel | undefined;

/** Calls `onChange` when another tab or worker has written. */
export function watchChanges(onChange: () => void): void {
  try {
    changes ??= new BroadcastChannel(CHANGES);
    changes.onmessage = onChange;
  } catch {
    // Firefox refuses a channel when storage is blocked, and then nobody can write.
  }
}

function read<T>(work: (transaction: Transaction<Schema, "readonly">) => Promise<T>): Promise<T> {
  return database.transact("readonly", work);
}

/** Returns once the change is on the disk. */
async function write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  const result = await database.transact("readwrite", work);
  changes ??= new BroadcastChannel(CHANGES);
  changes.postMessage(null);
  return result;
}

async function put(transaction: Writing, row: Row, token: string, revision: number): Promise<void> {
  const { id, room, game, at, is_over, needs_warm_up } = row;
  const seat = { id, room, game, at, is_over, needs_warm_up, token, revision };
  await Promise.all([
    transaction.objectStore("tables").put(row),
    transaction.objectStore("seats").put(seat),
  ]);
}

/** Returns false, and changes nothing, if the table is no longer at this revision. */
async function change(
  transaction: Writing,
  [id, revision]: Revision,
  changed: (row: Row) => Row,
): Promise<boolean> {
  const seat = await transaction.objectStore("seats").get(id);
  const row = await transaction.objectStore("tables").get(id);
  if (!row || seat?.revision !== revision) return false;
  await put(transaction, changed(row), seat.token, revision + 1);
  return true;
}

export const STORE = {
  /** A table either follows another in its room, or is the first that its token opens. */
  addTable: (row: Row, token: string, follows: Revision | null) =>
    write(async (transaction) => {
      const next_table = { id: row.id, game: row.game };
      const isFirst = follows
        ? await change(transaction, follows, (earlier) => ({ ...earlier, next_table }))
        : !(await transaction.objectStore("seats").index("token").count(token));
      if (isFirst) await put(transaction, row, token, 0);
      return isFirst;
    }),

  changeTable: (follows: Revision, progress: Partial<Row>, moves: string[]) =>
    write((transaction) =>
      change(transaction, follows, (row) => ({
        ...row,
        ...progress,
        moves: [...row.moves, ...moves],
      })),
    ),

  readTable: (id: string) =>
    read(async (transaction) => {
      const [row, seat] = await Promise.all([
        transaction.objectStore("tables").get(id),
        transaction.objectStore("seats").get(id),
      ]);
      return row && seat && { row, token: seat.token, revision: seat.revision };
    }),

  roomOf: (token: string) =>
    read(
      async (transaction) =>
        (await transaction.objectStore("seats").index("token").get(token))?.room,
    ),

  revisionsOf: (ids: string[]) =>
    read((transaction) =>
      Promise.all(
        ids.map(async (id) => (await transaction.objectStore("seats").get(id))?.revision),
      ),
    ),
};

export function seatAt(id: string): Promise<Seat | undefined> {
  return read((transaction) => transaction.objectStore("seats").get(id));
}

export function allSeats(): Promise<Seat[]> {
  return read((transaction) => transaction.objectStore("seats").getAll());
}

export function allTables(): Promise<Row[]> {
  return read((transaction) => transaction.objectStore("tables").getAll());
}

export async function deleteTables(ids: string[]): Promise<void> {
  await write((transaction) =>
    Promise.all(
      ids.flatMap((id) => [
        transaction.objectStore("tables").delete(id),
        transaction.objectStore("seats").delete(id),
      ]),
    ),
  );
}

/** A backup's table replaces this device's only if it has come from it, by playing on. */
function compare(theirs: Row, own?: Row): Merged {
  if (!own) return "taken";
  const isSameStart = own.moves.every((move, at) => move === theirs.moves[at]);
  if (own.opening !== theirs.opening || !isSameStart) return "kept";
  const hasGoneOn =
    theirs.moves.length > own.moves.length || (theirs.next_table && !own.next_table);
  return hasGoneOn ? "taken" : "same";
}

/** A room has one token for all its tables. One that is new here gets a new token. */
export function mergeRows(rows: Row[], newToken: () => string): Promise<Map<string, Merged>> {
  return write(async (transaction) => {
    const seats = await transaction.objectStore("seats").getAll();
    const tokens = new Map(seats.map(({ room, token }) => [room, token]));
    const revisions = new Map(seats.map(({ id, revision }) => [id, revision]));
    const outcomes = new Map<string, Merged>();
    for (const row of rows) {
      outcomes.set(row.id, compare(row, await transaction.objectStore("tables").get(row.id)));
      if (outcomes.get(row.id) !== "taken") continue;
      const token = tokens.get(row.room) ?? newToken();
      tokens.set(row.room, token);
      await put(transaction, row, token, (revisions.get(row.id) ?? 0) + 1);
    }
    return outcomes;
  });
}
