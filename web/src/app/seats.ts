/** The seats that this browser holds. A token is the only proof of one: there are no accounts. */
import { forgetAll, keep, recall, tableKey } from "../ui/kept";
import { request } from "./api";
import { go } from "./router";
import type { Snapshot } from "./server.gen";

const MAX_FINISHED = 30;

export interface Held {
  id: string;
  token: string;
  at: number;
  /** Whether it came from "Play now". */
  isQuick?: boolean;
  /** Whether the home page need no longer ask after it. */
  isOver?: boolean;
}

export interface Order {
  game: string;
  options: Snapshot["options"];
  seats: string[];
}

/** The latest first. */
export function heldSeats(): Held[] {
  return recall<Held[]>("seats", []);
}

export function heldAt(id: string): Held | undefined {
  return heldSeats().find((held) => held.id === id);
}

export function hold(seat: Omit<Held, "at">): void {
  const { id, token, isQuick } = seat;
  const others = heldSeats().filter((held) => held.id !== id);
  const stale = others.filter((held) => held.isOver).slice(MAX_FINISHED);
  for (const held of stale) forgetAll(tableKey(held.id));
  const kept = others.filter((held) => !stale.includes(held));
  keep("seats", [{ id, token, isQuick, at: Date.now() }, ...kept]);
}

export function markOver(id: string): void {
  keep(
    "seats",
    heldSeats().map((held) => (held.id === id ? { ...held, isOver: true } : held)),
  );
}

export async function openTable(order: Order, isQuick = false): Promise<void> {
  const body = { ...order, name: recall("name", "") };
  const made = await request<Held>("POST", "tables", { body });
  hold({ ...made, isQuick });
  go(`/t/${made.id}`);
}
