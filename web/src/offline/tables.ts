/** Keeps the page's list of seats in step with the tables in IndexedDB, and adds a backup's. */

import type { Merged, TableRow } from "../app/edition";
import { t } from "../locales";
import { addSeats, heldSeats, newToken } from "../transport/seats";
import { allSeats, mergeRows, type Row } from "./database";
import { askCore } from "./python/transport";

/** A browser that is killed can lose its last writes to `localStorage`, but not to IndexedDB. */
export async function restoreSeats(): Promise<void> {
  const tokens = new Map(heldSeats().map(({ id, token }) => [id, token]));
  const lost = (await allSeats()).filter(({ id, token }) => tokens.get(id) !== token);
  if (!lost.length) return;
  addSeats(
    lost.map(({ id, token, room, at, game, is_over }) => {
      return { id, token, room, at, isOver: is_over, finished: is_over ? game : undefined };
    }),
  );
}

export async function mergeTables(rows: TableRow[]): Promise<Map<string, Merged>> {
  for (const row of rows) {
    await askCore(["check", row]).catch((refusal: Error) => {
      throw new Error(
        t("Nothing was loaded, because of a game in the file. {cause}", { cause: refusal.message }),
      );
    });
  }
  const outcomes = await mergeRows(rows as Row[], newToken);
  await restoreSeats();
  return outcomes;
}
