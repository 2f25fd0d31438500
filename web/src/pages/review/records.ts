/** The records of finished games: from their tables, or from a backup that was loaded here. */

import { transport } from "../../transport";
import { heldAt } from "../../transport/seats";
import { readStored, tableKey } from "../../ui/storage";
import { HUMAN } from "../../ui/table/types";
import { ownSeats } from "../room/roster";

export interface FinishedGame {
  /** It also has the players' names, and the bots' levels. */
  record: { game: string };
  seat: number | null;
}

export function recordKey(id: string): string {
  return tableKey(id, "record");
}

/** Returns a game that came in a backup, without its table. */
export function loadedGame(id: string): FinishedGame | null {
  return readStored(recordKey(id), null);
}

export async function finishedGame(id: string): Promise<FinishedGame> {
  const loaded = loadedGame(id);
  if (loaded) return loaded;
  const record = await transport.call("record", { table_id: id });
  const look = (token?: string) => transport.call("look", { table_id: id }, { token });
  const { game, seats, seat, room } = await look(heldAt(id)?.token).catch(() => look());
  const names = seats.map((each) => each.name);
  const bots = seats.map(({ kind }) => (kind === HUMAN ? null : kind));
  const named = { ...record, game, names, bots };
  // On a shared device, "You" would not say who.
  return { record: named, seat: ownSeats(room).length > 1 ? null : seat };
}
