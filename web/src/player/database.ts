/** The player's history, in IndexedDB. The records are apart, so that a list need not read them. */
import type { DBSchema } from "idb";
import { Database } from "../ui/database";
import { type Entry, joined, type Kept } from "./entries";

interface Schema extends DBSchema {
  entries: { key: string; value: Entry; indexes: { game: string; at: number } };
  records: { key: string; value: string };
  /** Each daily's token. A backup has none of them. */
  tokens: { key: string; value: string };
}

const database = new Database<Schema>("prismbox history", 1, (made) => {
  const entries = made.createObjectStore("entries", { keyPath: "id" });
  entries.createIndex("game", "game");
  entries.createIndex("at", "at");
  made.createObjectStore("records");
  made.createObjectStore("tokens");
});

/** Returns how many are new. One that is known may gain a par, or the bots' last moves. */
export function addGames(games: Kept[]): Promise<number> {
  return database.transact("readwrite", async (all) => {
    const [entries, records] = [all.objectStore("entries"), all.objectStore("records")];
    const unique = new Map(games.map((each) => [each.entry.id, each]));
    const add = async ({ entry, record }: Kept) => {
      const text = JSON.stringify(record);
      const [own, ownText = ""] = await Promise.all([entries.get(entry.id), records.get(entry.id)]);
      await entries.put(own ? joined(own, entry) : entry);
      const hasGoneOn = own?.gaveUp && entry.gaveUp && text.length > ownText.length;
      if (!own || hasGoneOn) await records.put(text, entry.id);
      return !own;
    };
    return (await Promise.all([...unique.values()].map(add))).filter(Boolean).length;
  });
}

/** Changes entries as they now are, since another tab may have changed them too. */
export function amend(changes: [id: string, change: (entry: Entry) => Entry][]): Promise<unknown> {
  return database.transact("readwrite", (all) => {
    const entries = all.objectStore("entries");
    return Promise.all(
      changes.map(async ([id, change]) => {
        const entry = await entries.get(id);
        return entry && entries.put(change(entry));
      }),
    );
  });
}

export function entriesOf(game: string): Promise<Entry[]> {
  return database.transact("readonly", (all) =>
    all.objectStore("entries").index("game").getAll(game),
  );
}

export function countOf(game: string): Promise<number> {
  return database.transact("readonly", (all) =>
    all.objectStore("entries").index("game").count(game),
  );
}

export function latestEntries(most: number): Promise<Entry[]> {
  return database.transact("readonly", async (all) => {
    const found: Entry[] = [];
    let cursor = await all.objectStore("entries").index("at").openCursor(null, "prev");
    while (cursor && found.push(cursor.value) < most) cursor = await cursor.continue();
    return found;
  });
}

export function keptGame(id: string): Promise<Kept | undefined> {
  return database.transact("readonly", async (all) => {
    const entry = await all.objectStore("entries").get(id);
    const text = await all.objectStore("records").get(id);
    return entry && { entry, record: JSON.parse(text ?? "{}") };
  });
}

export function allGames(): Promise<Kept[]> {
  return database.transact("readonly", async (all) => {
    // Both are in the order of their ids.
    const entries = await all.objectStore("entries").getAll();
    const texts = await all.objectStore("records").getAll();
    return entries.map((entry, at) => ({ entry, record: JSON.parse(texts[at] ?? "{}") }));
  });
}

/** Returns the key's token, and stores this one if it has none. Two tabs get the same. */
export function firstToken(key: string, token: string): Promise<string> {
  return database.transact("readwrite", async (all) => {
    const tokens = all.objectStore("tokens");
    const first = (await tokens.get(key)) ?? token;
    await tokens.put(first, key);
    return first;
  });
}
