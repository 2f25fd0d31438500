/** The seats that this browser holds. A token is the only proof of one: there are no accounts. */
import { currentPath } from "../app/address";
import { IS_OFFLINE } from "../app/edition";
import { hexOf } from "../app/hex";
import { go } from "../app/router";
import { ownName, readStored, removeStored, tableKey, writeStored } from "../ui/storage";
import { type Refusal, transport, withResend } from ".";
import type { Snapshot } from "./calls.gen";
import { type Connection, NO_EVENTS, NO_SEAT } from "./connection";

/** Both editions may be on one host, and neither can open the other's tables. */
const SEATS = IS_OFFLINE ? "device seats" : "seats";
export const ARRIVING = "arriving";

export interface Held {
  id: string;
  token: string;
  /** When this browser came to it, or last moved there. */
  at: number;
  /** The id of its room's first table. */
  room?: string;
  /** Whether the room's later tables have turned this token away. */
  hasLeft?: boolean;
  /** Whether it came from "Play now". */
  isQuick?: boolean;
  /** Whether the home page need no longer ask after it. */
  isOver?: boolean;
  /** Whether the player has taken it off the home page's list. */
  isDismissed?: boolean;
  /** The game, once it has been played to the end. */
  finished?: string;
  /** Whether the history has it. It is false if that was tried, and the table was not there. */
  isKept?: boolean;
}

export interface Order {
  game: string;
  options: Snapshot["options"];
  seats: string[];
  turn_clock?: number;
  /** The names of the others who play on this device. */
  sharers?: string[];
  sharer_seats?: number[];
  is_rated?: boolean;
}

/** Returns the latest first. */
export function heldSeats(): Held[] {
  return readStored<Held[]>(SEATS, []);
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
  writeStored(SEATS, [{ id, token, room, isQuick, at: Date.now() }, ...others]);
}

/** Forgets these tables, and their notes. */
export function dropSeats(ids: string[]): void {
  writeStored(
    SEATS,
    heldSeats().filter(({ id }) => !ids.includes(id)),
  );
  for (const id of ids) removeStored(tableKey(id));
}

/** Holds these seats too, each in place of any other at its table. */
export function addSeats(seats: Held[]): void {
  const ids = new Set(seats.map(({ id }) => id));
  const all = [...seats, ...heldSeats().filter(({ id }) => !ids.has(id))];
  writeStored(SEATS, all.sort(latestFirst));
}

function latestFirst(one: Held, other: Held): number {
  return other.at - one.at;
}

/** Forgets a token that the table has refused. It still works at the room's earlier tables. */
export function release(id: string): void {
  const token = heldAt(id)?.token;
  const others = heldSeats().filter((held) => held.id !== id);
  writeStored(
    SEATS,
    others.map((held) => (held.token === token ? { ...held, hasLeft: true } : held)),
  );
}

export function updateHeld(id: string, change: Partial<Held>): void {
  const seats = heldSeats().map((held) => (held.id === id ? { ...held, ...change } : held));
  writeStored(SEATS, seats.sort(latestFirst));
}

/** Puts a table first in the list, where "Continue your game" finds it. */
export function markPlayed(id: string): void {
  updateHeld(id, { at: Date.now(), isDismissed: undefined });
}

/** Forgets the room, but for the reviews of its finished games. */
export function leaveRoom(held: Held, finished?: string): void {
  release(held.id);
  if (finished) addSeats([{ ...held, token: "", hasLeft: true, isOver: true, finished }]);
}

let latestOrder: Order | undefined;

export async function openTable(order: Order, isQuick = false): Promise<void> {
  const from = currentPath();
  latestOrder = order;
  const body = { ...order, name: ownName() };
  await withNewToken("opening", JSON.stringify(body), async (token) => {
    const made = await transport.call("open_room", { ...body, token });
    hold({ ...made, isQuick });
    // In a long wait, the player may have gone to another page, or chosen another game.
    if (from === currentPath() && order === latestOrder) go(`/t/${made.id}`);
  });
}

/** Opens a table of the server's blind playtest, for so many people. */
export async function openPlaytest(people: number): Promise<void> {
  const body = { people, name: ownName() };
  await withNewToken("opening", JSON.stringify(body), async (token) => {
    const made = await transport.call("open_playtest", { ...body, token });
    hold(made);
    go(`/t/${made.id}`);
  });
}

/** Comes into a room as a newcomer, to play or to watch. Returns the token. */
export async function enter(
  connection: Connection,
  how: "join" | "join_as_guest",
  name = ownName(),
): Promise<string | undefined> {
  await withNewToken(enteringKey(connection), "", async (token) => {
    await connection.call(how, { name, token });
    holdAt(connection, token);
  });
  return heldAt(connection.id)?.token;
}

/**
 * Checks whether an attempt to enter or to move here got through, though its reply never came. If
 * so, it holds the seat and returns true. It rejects if the server cannot say.
 */
export async function findLostSeat(connection: Connection): Promise<boolean> {
  for (const key of [enteringKey(connection), ARRIVING]) {
    const [, token] = pendingToken(key);
    if (!token) continue;
    try {
      const args = { table_id: connection.id, since: NO_EVENTS };
      await transport.call("look", args, { token, seat: NO_SEAT });
    } catch (error) {
      if ((error as Refusal).isTemporary) throw error;
      // It may be for another room, or still on its way, so it is kept.
      continue;
    }
    holdAt(connection, token);
    removeStored(key);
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

/** Goes to the room's next game: one that someone has chosen, or else this one, or a rematch. */
export async function goOn(
  connection: Connection,
  order: Order | null = null,
  isQuick = false,
): Promise<void> {
  const { id } = await (order
    ? connection.change("next_game", order)
    : connection.change("rematch", {}));
  const room = connection.latest?.room.id ?? connection.id;
  hold({ id, token: connection.token ?? "", room, isQuick });
  // Going back to a waiting room that was given up would only lead here again.
  go(`/t/${id}`, { replaces: connection.latest?.status === "waiting" });
}

const TOKEN_BYTES = 24;

/** The page makes its own tokens, so that a lost reply cannot lose a seat. */
export function newToken(): string {
  // Unlike `randomUUID`, this is there on plain HTTP too.
  return hexOf(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)));
}

function pendingToken(key: string): [purpose: string, token: string] {
  return readStored(key, ["", ""], Array.isArray);
}

/**
 * Calls `send` with a new token, which is stored under `key` until the server answers. A later try
 * with the same `purpose`, even after a reload, sends the same token.
 */
export async function withNewToken(
  key: string,
  purpose: string,
  send: (token: string) => Promise<void>,
): Promise<void> {
  const [asked, kept] = pendingToken(key);
  const earlier = asked === purpose && kept;
  const token = earlier || newToken();
  writeStored(key, [purpose, token]);
  try {
    await withResend(() => send(token));
  } catch (error) {
    if ((error as Refusal).code !== "bad_token") throw error;
    removeStored(key);
    // The stored token did get in, and has since been revoked. So this is a newcomer.
    if (earlier) return withNewToken(key, purpose, send);
    throw error;
  }
  removeStored(key);
}
