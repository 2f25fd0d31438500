/** Logs and announces what happens in the room, and is not one of the game's events. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales";
import type { EntryView, PersonView, RoomView, Snapshot } from "../../transport/calls.gen";
import type { Connection } from "../../transport/connection";
import { readStored, seatKey, useStored } from "../../ui/storage";
import type { Line, Table } from "../../ui/table/types";
import { type Voice, YOU } from "../../ui/words";
import type { TableContext } from "../table/TablePage";
import { peopleHere } from "./roster";

export function inWords({ what, seat, name, name_before }: EntryView, voice: Voice): string {
  const [who, before] = [name, name_before];
  // The reader's seat may have been someone else's at the time.
  const isReader = seat !== null && seat === voice.seat && voice.impersonal().who(seat) === name;
  const player = isReader ? YOU : name;
  return {
    given: t("The host gave {before, name}'s seat to {who, name}, who sees its secrets.", {
      before,
      who,
    }),
    moved: t("{who, name}'s seat moved to another device.", { who }),
    removed: t("The host removed {before, name}. Their seat is now {who, name}'s.", {
      before,
      who,
    }),
    left: t("{before, name} left their seat. It is now {who, name}'s.", { before, who }),
    renamed: t("{before, name} is now called {who, name}.", { before, who }),
    claimed: t("The host confirmed that {before, name} is {who, name}, on another device.", {
      before,
      who,
    }),
    host: t("{who, name} is now the host, in place of {before, name}.", { before, who }),
    stand_in: standInWords(player),
    stand_in_ended: t("A bot no longer stands in for {who, player, object}.", { who: player }),
    timed_out: timeOutWords(player),
  }[what];
}

export function standInWords(who: string | string[]): string {
  return t("A bot stands in for {who, player, object}.", { who });
}

export function timeOutWords(who: string | string[]): string {
  return t("Time ran out, so a bot moved for {who, player, object}.", { who });
}

function changesHands({ what }: EntryView): boolean {
  return ["given", "moved", "removed", "left", "claimed"].includes(what);
}

/** Returns the game's log with the seat log's entries, up to `eventCount`, merged into it. */
export function withSeatLog(
  log: Line[],
  connection: Connection,
  eventCount: number,
  voice: Voice,
): Line[] {
  const { id, seatLog, latest } = connection;
  const added = seatLog
    .filter(({ after }) => after <= eventCount)
    .map((entry) => ({
      // A fraction sorts the entry after its event and any earlier entries, and before the next.
      n: entry.after + 1 - 1 / (entry.number + 4),
      text: inWords(entry, voice),
      isNotice: changesHands(entry),
    }));
  // Release 0.1.0 stored a table's time-outs in the browser, so the server's log lacks them.
  const stored = readStored<Record<string, number>>(
    seatKey(id, latest?.seat ?? null, "overdue"),
    {},
  );
  const late = Object.entries(stored).map(([n, seat]) => ({
    n: Number(n) + 0.5,
    text: timeOutWords(voice.who(seat)),
  }));
  return [...log, ...late, ...added].sort((a, b) => a.n - b.n);
}

/** Returns the storage key for how many entries that seat's player has been told of. */
function toldKey({ id }: Connection, seat: number | null): string {
  return seatKey(id, seat, "told");
}

/** Whether a bot has moved for this seat on a time-out since its player last looked. */
export function hasTimedOut(connection: Connection, seat: number): boolean {
  const untold = connection.seatLog.slice(readStored(toldKey(connection, seat), 0));
  return untold.some((each) => each.seat === seat && each.what === "timed_out");
}

/** Announces one untold entry: a seat that changed hands if there is one, or else the latest. */
export function useSeatNews(
  connection: Connection,
  eventCount: number,
  voice: Voice,
  explain: (text: string) => void,
): void {
  const { seat } = connection.latest as Snapshot;
  const [told, setTold] = useStored(toldKey(connection, seat), 0);
  const untold = connection.seatLog.slice(told).filter(({ after }) => after <= eventCount);
  useEffect(() => {
    // The prompt already says when a bot stands in for this player.
    const news = untold.filter((each) => each.seat !== seat || !each.what.startsWith("stand_in"));
    const entry = news.find(changesHands) ?? news.at(-1);
    if (entry) explain(inWords(entry, voice));
    if (untold.length) setTold(told + untold.length);
  }, [told + untold.length]);
}

/** Announces a newcomer, and that this device has been lent the host's role. */
export function useRoomNews(room: RoomView, { explain }: Table): void {
  const { people } = room;
  const known = useRef(people);
  useEffect(() => {
    // Someone who changes their name is no newcomer.
    const isNew = ({ name }: PersonView) => !known.current.some((each) => each.name === name);
    const newcomer = people.length > known.current.length && people.findLast(isNew);
    if (newcomer && !newcomer.is_here)
      explain(t("{who, name} has come in, and is watching.", { who: newcomer.name }));
    known.current = people;
  }, [people]);
  const loan = loanWords(room);
  useEffect(() => void (loan && explain(loan)), [loan]);
}

export function loanWords(room: RoomView): string | null {
  const isBorrower = peopleHere(room).some((each) => each.name === room.acting_host);
  return isBorrower ? t("The host is away, so you are the host until they are back.") : null;
}

/** Announces a custom bot's failure. Returns a log line for each, where this page first saw it. */
export function useFailedBotLines({ game, connection }: TableContext, table: Table): Line[] {
  const failed = connection.frames[0]?.snapshot.room.failed_bots ?? [];
  const kindsAt = (seats: number[]) => [...new Set(seats.map((at) => table.seats[at]?.kind))];
  const [failedAt, setFailedAt] = useStored<Record<string, number>>(table.key("failed"), {});
  const wordsFor = (seats: number[]) =>
    t(
      `[bots that crashed] {count, plural, other {{who, name} ({kinds, level, commas}) failed.}}
      The {level, level} bot takes over.`,
      {
        count: seats.length,
        who: table.voice.group(seats),
        kinds: kindsAt(seats),
        level: game.default_bot,
      },
    );
  const newlyFailed = failed.filter((seat) => !(seat in failedAt));
  useEffect(() => {
    if (!newlyFailed.length) return;
    table.explain(wordsFor(newlyFailed));
    setFailedAt({
      ...failedAt,
      ...Object.fromEntries(newlyFailed.map((seat) => [seat, table.events.length])),
    });
  }, [newlyFailed.join()]);
  return Object.entries(failedAt).map(([seat, n]) => ({
    n: n + 0.6 + Number(seat) / 100,
    text: wordsFor([Number(seat)]),
  }));
}
