/** One of the browser's IndexedDB databases, with errors that are fit to show. */
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";

export type FaultWords = Record<string, string>;

let faults: FaultWords = {};

/** The page and each worker call this as they start, with `STORAGE_FAULTS`. */
export function wordFaults(words: FaultWords): void {
  faults = words;
}

/** Its message is fit to show. */
export class StorageFault extends Error {}

export type Transaction<S extends DBSchema, M extends IDBTransactionMode> = IDBPTransaction<
  S,
  StoreNames<S>[],
  M
>;

export class Database<S extends DBSchema> {
  private opened: Promise<IDBPDatabase<S>> | null = null;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly upgrade: (database: IDBPDatabase<S>) => void,
  ) {}

  /** Works on all the stores at once. A write returns when it is on the disk. */
  async transact<M extends IDBTransactionMode, T>(
    mode: M,
    work: (transaction: Transaction<S, M>) => Promise<T>,
  ): Promise<T> {
    const close = () => this.close();
    try {
      const { name, version, upgrade } = this;
      this.opened ??= openDB<S>(name, version, { upgrade, blocking: close, terminated: close });
      const database = await this.opened;
      const stores = [...database.objectStoreNames];
      return await untilLeft(database.transaction(stores, mode, { durability: "strict" }), work);
    } catch (error) {
      // Safari's connection can be lost while the page sleeps, so the next use opens another.
      close();
      throw new StorageFault(faults[(error as Error).name] ?? faults.other);
    }
  }

  private close(): void {
    this.opened?.then((database) => database.close()).catch(() => {});
    this.opened = null;
  }
}

/** WebKit freezes a page that is left, and its open read would block every later page's writes. */
async function untilLeft<X extends { abort(): void; done: Promise<void> }, T>(
  transaction: X,
  work: (transaction: X) => Promise<T>,
): Promise<T> {
  const abort = () => {
    try {
      transaction.abort();
    } catch {
      // It was already ending.
    }
  };
  addEventListener("pagehide", abort);
  const ended = Promise.all([work(transaction), transaction.done]);
  return (await ended.finally(() => removeEventListener("pagehide", abort)))[0];
}
