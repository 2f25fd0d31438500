/** Takes this browser's finished tables into the history, and finds its unfinished solo ones. */
import { offline } from "../app/edition";
import type { Game } from "../app/games";
import { type Refusal, transport, withResend } from "../transport";
import type { Snapshot, Summary } from "../transport/calls.gen";
import { dropSeats, type Held, heldAt, heldSeats, updateHeld } from "../transport/seats";
import { readStored, seatKey, writeStored } from "../ui/storage";
import { addGames, countOf } from "./database";
import { currentDay, dayAt } from "./dates";
import { type Entry, isOnTime, type Kept, type Origin, type Start } from "./entries";
import { settle, standingIn } from "./standing";

/** So many finished tables stay open, with their notes. Older ones are only in the history. */
const MAX_FINISHED = 30;

/** What this browser knows of a daily or a rated game. It moves with the seat. */
interface SoloNote extends Partial<Start> {
  game: string;
  origin: Origin;
}

const noteKey = (id: string) => seatKey(id, 0, "solo");

function noteOn(id: string): SoloNote | null {
  return readStored<SoloNote | null>(noteKey(id), null, (note) => !note || "kind" in note.origin);
}

export function noteSolo(
  id: string,
  { game, origin, seq }: Pick<Snapshot, "game" | "origin" | "seq">,
): void {
  const before = noteOn(id);
  const start = seq > 0 && !before?.begun && { begun: Date.now(), begunOn: currentDay() };
  const note = origin && origin.kind !== "retry" ? { ...before, game, origin, ...start } : null;
  if (JSON.stringify(note) !== JSON.stringify(before)) writeStored(noteKey(id), note);
}

function soloTables(game: string): [Held, SoloNote][] {
  return heldSeats().flatMap((held): [Held, SoloNote][] => {
    const note = held.hasLeft || held.isKept ? null : noteOn(held.id);
    return note?.game === game ? [[held, note]] : [];
  });
}

/** Returns the game's daily tables that have no result yet, by their days. */
export function openDailies(game: string): Map<string, { id: string; begunOn?: string }> {
  return new Map(
    soloTables(game).flatMap(([{ id }, { origin, begunOn }]) =>
      origin.kind === "daily" ? [[origin.day, { id, begunOn }] as const] : [],
    ),
  );
}

/** Returns a rated game that has no result yet: one in which the player has moved, or has not. */
export function openRated(game: string, isBegun: boolean): Held | undefined {
  const isOpen = ([{ finished, isOver }, { origin, begun }]: [Held, SoloNote]) =>
    origin.kind === "rated" && Boolean(begun) === isBegun && !finished && !isOver;
  return soloTables(game).find(isOpen)?.[0];
}

export function summaryOf(id: string): Promise<Summary> {
  const ask = (token?: string) => transport.call("summary", { table_id: id }, { token });
  return withResend(() => ask(heldAt(id)?.token)).catch((refusal: Refusal) =>
    refusal.code === "bad_token" ? ask() : Promise.reject(refusal),
  );
}

function keptFrom({ id, at }: Held, summary: Summary, games: Game[]): Kept {
  const { seat, places, scores, resigned, origin, record } = summary;
  const { game, names, bots } = record as Pick<Entry, "game" | "names" | "bots">;
  const gaveUp = resigned.includes(seat ?? -1);
  const kind = origin && seat !== null ? origin.kind : "other";
  const entry: Entry = { id, game, at, kind, seat, names, bots, places, score: null, gaveUp };
  const points = gaveUp ? undefined : scores?.[seat ?? -1];
  const scoreOf = games.find((each) => each.id === game)?.ui.score?.of;
  if (points !== undefined) entry.score = scoreOf ? scoreOf(record, seat ?? 0, points) : points;
  if (origin?.kind === "daily" && seat !== null) {
    const { begun = at, begunOn = dayAt(at) } = noteOn(id) ?? {};
    const { day } = origin;
    entry.daily = { day, begun, isOnTime: isOnTime(day, begunOn, dayAt(at)), par: null };
  }
  return { entry, record };
}

/** Adds a table that is over, or was given up. Adding it again changes no result. */
export async function keepTable(id: string, games: Game[]): Promise<void> {
  const held = heldAt(id);
  if (!held) return;
  const summary = await summaryOf(id);
  const kept = keptFrom(held, summary, games);
  await addGames([kept]);
  // Nobody is left at a solo table that was given up, though its bots may not have finished.
  updateHeld(id, {
    isKept: true,
    finished: kept.entry.game,
    ...(!summary.scores && { isOver: true }),
  });
  await settle(kept.entry.game);
}

/**
 * Adds whatever has finished unseen, and rates it. With `isThorough`, it asks again for tables that
 * were not to be found. Returns how many games could not be added.
 */
export async function catchUp(games: Game[], isThorough = false): Promise<number> {
  const isDue = ({ finished, isKept }: Held) =>
    finished && (isThorough ? !isKept : isKept === undefined);
  let missing = 0;
  for (const { id } of heldSeats().filter(isDue)) {
    await keepTable(id, games).catch(({ isTemporary }: Refusal) => {
      if (!isTemporary) updateHeld(id, { isKept: false });
      missing++;
    });
  }
  try {
    for (const { id, ui } of games) {
      await ui.daily?.keepFinished?.();
      // A browser that is killed can lose its last writes to `localStorage`.
      const { isBehind, games: counted } = standingIn(id);
      if (isBehind || counted !== (await countOf(id))) await settle(id);
    }
    await dropOldTables();
  } catch {
    // A page that reads the history says what is wrong with the storage.
  }
  return missing;
}

async function dropOldTables(): Promise<void> {
  const old = heldSeats()
    .filter(({ isOver }) => isOver)
    .slice(MAX_FINISHED);
  // A device's own table is nowhere else, so it goes only once the history has it.
  const isDone = ({ finished, isKept }: Held) =>
    offline.deleteTables ? isKept : !finished || isKept !== undefined;
  const ids = old.filter(isDone).map(({ id }) => id);
  if (!ids.length) return;
  await offline.deleteTables?.(ids);
  dropSeats(ids);
}
