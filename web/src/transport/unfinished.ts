/** Finds out which of this browser's tables are still open, and follows rooms to their next game. */
import { IS_OFFLINE } from "../app/edition";
import { HUMAN, resignedIn } from "../ui/table/types";
import { type Refusal, transport, withResend } from ".";
import type { Snapshot } from "./calls.gen";
import { NO_EVENTS } from "./connection";
import { addSeats, type Held, heldAt, heldSeats, updateHeld } from "./seats";

const HOUR = 3600_000;
/** After a game with friends, its room is listed for an evening, and watched for a week. */
const LISTED_FOR = 12 * HOUR;
const WATCHED_FOR = 7 * 24 * HOUR;

export type OpenTable = [Held, Snapshot];

/** Whether the one person at a solo table has resigned. Its bots may still be playing. */
export function isGivenUp({ origin, view, seats }: Snapshot): boolean {
  // In a retry, a bot's seat may have resigned before the table opened.
  return origin !== null && resignedIn(view).some((seat) => seats[seat]?.kind === HUMAN);
}

async function ifOpen(held: Held): Promise<OpenTable[]> {
  const { id, token, at } = held;
  const look = () => transport.call("look", { table_id: id, since: NO_EVENTS }, { token });
  let snapshot: Snapshot;
  try {
    snapshot = await (IS_OFFLINE ? withResend(look) : look());
  } catch (error) {
    const { isTemporary, code } = error as Refusal;
    if (isTemporary) throw error;
    // A server that lacks the table may be using another database for now, so that is not final.
    if (code === "bad_token" || held.isDismissed) updateHeld(id, { isOver: true });
    return [];
  }
  const { status, room, game } = snapshot;
  const finished = status === "over" || isGivenUp(snapshot) ? game : undefined;
  if (room.next_table) {
    const next = { id: room.next_table.id, token, at, room: room.id ?? id };
    if (!heldAt(next.id) && !held.hasLeft) addSeats([next]);
    updateHeld(id, { isOver: true, finished });
    const following = heldAt(next.id);
    return following && !following.isOver && !following.isDismissed ? ifOpen(following) : [];
  }
  if (!finished) return [[held, snapshot]];
  const age = room.people.some((each) => !each.is_here) ? Date.now() - at : WATCHED_FOR;
  updateHeld(id, { isOver: age >= WATCHED_FOR, finished });
  return age < LISTED_FOR ? [[held, snapshot]] : [];
}

/**
 * Returns the open tables that were last played, and why any could not be looked at. It looks at no
 * more than it must.
 */
export async function openTables(
  most: number,
  withDismissed: boolean,
): Promise<[OpenTable[], failure: string | null]> {
  const left = heldSeats().filter((held) => !held.isOver && (withDismissed || !held.isDismissed));
  // A table may be reached twice, through the one before it.
  const found = new Map<string, OpenTable>();
  let failure: string | null = null;
  const lookAt = (held: Held) =>
    ifOpen(held).catch((refusal: Refusal) => {
      failure = refusal.message;
      return [];
    });
  while (left.length && found.size < most && !failure) {
    const tables = await Promise.all(left.splice(0, most - found.size).map(lookAt));
    for (const table of tables.flat()) found.set(table[0].id, table);
  }
  return [[...found.values()], failure];
}
