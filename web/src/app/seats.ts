/** The seats that this browser holds. A token is the only proof of one: there are no accounts. */
import { forgetAll, keep, recall, tableKey } from "../ui/kept";
import { type Refusal, request } from "./api";
import { type Connection, NO_EVENTS, NO_SEAT } from "./connection";
import { go } from "./router";
import type { Snapshot } from "./server.gen";
import { claim, unanswered } from "./tokens";

const MAX_FINISHED = 30;
export const ARRIVING = "arriving";

export interface Held {
  id: string;
  token: string;
  at: number;
  /** The id of its room's first table. */
  room?: string;
  /** Whether the room's later tables have turned this token away. */
  hasLeft?: boolean;
  /** Whether it came from "Play now". */
  isQuick?: boolean;
  /** Whether the home page need no longer ask after it. */
  isOver?: boolean;
  /** The game, once it has been played to the end. */
  finished?: string;
}

export interface Order {
  game: string;
  options: Snapshot["options"];
  seats: string[];
  turn_clock?: number;
  /** The names of the others who play on this device. */
  sharers?: string[];
  sharer_seats?: number[];
}

/** The latest first. */
export function heldSeats(): Held[] {
  return recall<Held[]>("seats", []);
}

export function heldAt(id: string): Held | undefined {
  return heldSeats().find((held) => held.id === id);
}

export function heldIn(room: string): Held | undefined {
  return heldSeats().find((held) => (held.room ?? held.id) === room && !held.hasLeft);
}

export function hold(seat: Omit<Held, "at">): void {
  const { id, token, room, isQuick } = seat;
  const others = heldSeats().filter((held) => held.id !== id);
  const stale = others.filter((held) => held.isOver).slice(MAX_FINISHED);
  for (const held of stale) forgetAll(tableKey(held.id));
  const kept = others.filter((held) => !stale.includes(held));
  keep("seats", [{ id, token, room, isQuick, at: Date.now() }, ...kept]);
}

/** The table's token no longer works. The room's earlier tables still know it. */
export function release(id: string): void {
  const token = heldAt(id)?.token;
  const others = heldSeats().filter((held) => held.id !== id);
  keep(
    "seats",
    others.map((held) => (held.token === token ? { ...held, hasLeft: true } : held)),
  );
}

export function markOver(id: string, finished?: string): void {
  keep(
    "seats",
    heldSeats().map((held) => (held.id === id ? { ...held, isOver: true, finished } : held)),
  );
}

export async function openTable(order: Order, isQuick = false): Promise<void> {
  const body = { ...order, name: recall("name", "") };
  await claim("opening", JSON.stringify(body), async (token) => {
    const made = await request<Held>("POST", "rooms", { body: { ...body, token } });
    hold({ ...made, isQuick });
    go(`/t/${made.id}`);
  });
}

/** Comes into a room as a newcomer: to a seat by `/join`, or to watch by `/guests`. */
export function enter(connection: Connection, route: string): Promise<void> {
  return claim(enteringKey(connection), "", async (token) => {
    await connection.ask("POST", route, { name: recall("name", ""), token });
    holdAt(connection, token);
  });
}

/**
 * Whether an attempt to enter or to move here, whose reply never came, got through. If so, the
 * seat is held. It rejects if the server cannot say.
 */
export async function findLostSeat(connection: Connection): Promise<boolean> {
  for (const key of [enteringKey(connection), ARRIVING]) {
    const [, token] = unanswered(key);
    if (!token) continue;
    try {
      await request("GET", `tables/${connection.id}?since=${NO_EVENTS}&seat=${NO_SEAT}`, { token });
    } catch (error) {
      if ((error as Refusal).isPassing) throw error;
      // It may be for another room, or still on its way, so it is kept.
      continue;
    }
    holdAt(connection, token);
    forgetAll(key);
    return true;
  }
  return false;
}

function enteringKey({ id, latest }: Connection): string {
  return tableKey(latest?.room.id ?? id, "entering");
}

function holdAt({ id, latest }: Connection, token: string): void {
  hold({ id, token, room: latest?.room.id ?? undefined });
}

/** To the room's next game: the one ordered, the one that someone has chosen, or a rematch. */
export async function goOn(
  connection: Connection,
  order: Order | null = null,
  isQuick = false,
): Promise<void> {
  const { id } = await connection.change<Held>(
    "POST",
    order ? "/next" : "/rematch",
    order ?? undefined,
  );
  const room = connection.latest?.room.id ?? connection.id;
  hold({ id, token: connection.token ?? "", room, isQuick });
  // Going back to a waiting room that was given up would only lead here again.
  go(`/t/${id}`, { replaces: connection.latest?.status === "waiting" });
}
