/** The table's stored log of its seats, as lines among the game's own. */
import { useEffect } from "preact/hooks";
import { recall, seatKey, useKept } from "../../ui/kept";
import type { Line } from "../../ui/table";
import { isolated, type Voice } from "../../ui/words";
import type { Connection } from "../connection";
import type { EntryView, Snapshot } from "../server.gen";

function inWords({ what, seat, name, name_before }: EntryView, voice: Voice): string {
  const who = isolated(name);
  const whom = seat === voice.seat && voice.impersonal().name(seat) === who ? "you" : who;
  return {
    given: `The host gave ${isolated(name_before)}'s seat to ${who}, who sees its secrets.`,
    moved: `${who}'s seat moved to another device.`,
    removed: `The host removed ${isolated(name_before)}. Their seat is now ${who}'s.`,
    stand_in: `A bot stands in for ${whom}.`,
    stand_in_ended: `A bot no longer stands in for ${whom}.`,
    timed_out: timedOut(whom),
  }[what];
}

export function timedOut(whom: string): string {
  return `Time ran out, so a bot moved for ${whom}.`;
}

function changesHands({ what }: EntryView): boolean {
  return ["given", "moved", "removed"].includes(what);
}

export function withSeatLog(
  log: Line[],
  connection: Connection,
  heard: number,
  voice: Voice,
): Line[] {
  const { id, seatLog, latest } = connection;
  const added = seatLog
    .filter(({ after }) => after <= heard)
    .map((entry) => ({
      // After its event, in order, and before the next.
      n: entry.after + 1 - 1 / (entry.number + 4),
      text: inWords(entry, voice),
      isNotice: changesHands(entry),
    }));
  // For a table of release 0.1.0, the browser has these and the server does not.
  const kept = recall<Record<string, number>>(seatKey(id, latest?.seat ?? null, "overdue"), {});
  const late = Object.entries(kept).map(([n, seat]) => ({
    n: Number(n) + 0.5,
    text: timedOut(voice.whom(seat)),
  }));
  return [...log, ...late, ...added].sort((a, b) => a.n - b.n);
}

/** How many entries that seat's player has been told of. */
function toldKey({ id }: Connection, seat: number | null): string {
  return seatKey(id, seat, "told");
}

/** Whether the clock has moved for them since they last looked. */
export function hasTimedOut(connection: Connection, seat: number): boolean {
  const fresh = connection.seatLog.slice(recall(toldKey(connection, seat), 0));
  return fresh.some((each) => each.seat === seat && each.what === "timed_out");
}

/** What this reader has not been told yet, however long they were away. A new holder comes first. */
export function useSeatNews(
  connection: Connection,
  heard: number,
  voice: Voice,
  explain: (text: string) => void,
): void {
  const { seat } = connection.latest as Snapshot;
  const [told, setTold] = useKept(toldKey(connection, seat), 0);
  const fresh = connection.seatLog.slice(told).filter(({ after }) => after <= heard);
  useEffect(() => {
    // The prompt tells of the reader's own stand-in.
    const news = fresh.filter((each) => each.seat !== seat || !each.what.startsWith("stand_in"));
    const entry = news.find(changesHands) ?? news.at(-1);
    if (entry) explain(inWords(entry, voice));
    if (fresh.length) setTold(told + fresh.length);
  }, [told + fresh.length]);
}
