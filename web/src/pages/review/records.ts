/** The records of finished games: from their tables, or from the history, which outlasts them. */
import { keptGame } from "../../player/database";
import { summaryOf } from "../../player/tables";
import { heldAt } from "../../transport/seats";

export interface FinishedGame {
  /** It also has the players' names, and the bots' levels. */
  record: object;
  seat: number | null;
  /** Whether the table can still be opened. */
  hasTable: boolean;
}

export async function finishedGame(id: string): Promise<FinishedGame> {
  const kept = await keptGame(id).catch(() => {});
  const fromHistory = kept && { record: kept.record, seat: kept.entry.seat, hasTable: false };
  if (fromHistory && !heldAt(id)) return fromHistory;
  try {
    const { record, seat } = await summaryOf(id);
    return { record, seat: seat ?? fromHistory?.seat ?? null, hasTable: true };
  } catch (error) {
    if (fromHistory) return fromHistory;
    throw error;
  }
}

export function fileOf(record: object): Blob {
  return new Blob([JSON.stringify(record)], { type: "application/json" });
}
