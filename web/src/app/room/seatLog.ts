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
    stand_in: `A bot stands in for ${whom}.`,
    stand_in_ended: `A bot no longer stands in for ${whom}.`,
    timed_out: timedOut(whom),
  }[what];
}

function timedOut(whom: string): string {
  return `Time ran out, so a bot moved for ${whom}.`;
}

function showsSecrets({ what }: EntryView): boolean {
  return what === "given" || what === "moved";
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
      isNotice: showsSecrets(entry),
    }));
  // For a table of release 0.1.0, the browser has these and the server does not.
  const kept = recall<Record<string, number>>(seatKey(id, latest?.seat ?? null, "overdue"), {});
  const late = Object.entries(kept).map(([n, seat]) => ({
    n: Number(n) + 0.5,
    text: timedOut(voice.whom(seat)),
  }));
  return [...log, ...late, ...added].sort((a, b) => a.n - b.n);
}

/** What this reader has not been told yet, however long they were away. Secrets come first. */
export function useSeatNews(
  connection: Connection,
  heard: number,
  voice: Voice,
  explain: (text: string) => void,
): void {
  const { seat } = connection.latest as Snapshot;
  const [told, setTold] = useKept(seatKey(connection.id, seat, "told"), 0);
  const fresh = connection.seatLog.slice(told).filter(({ after }) => after <= heard);
  useEffect(() => {
    const entry = fresh.find(showsSecrets) ?? fresh.at(-1);
    if (!entry) return;
    explain(inWords(entry, voice));
    setTold(told + fresh.length);
  }, [told + fresh.length]);
}
