/** What happens in the room during a game, and is no event of the game's own. */
import { useEffect, useRef } from "preact/hooks";
import { useKept } from "../../ui/kept";
import type { Line, Table } from "../../ui/table";
import { isolated } from "../../ui/words";
import type { Connection, Sitting } from "../connection";
import type { Snapshot } from "../server.gen";

/** Says who has come, and for whom a bot now plays. */
export function useNewsOfTheRoom(connection: Connection, { explain }: Table): void {
  const { people } = (connection.latest as Snapshot).room;
  const known = useRef(people);
  useEffect(() => {
    for (const person of people.filter((each) => !each.is_here)) {
      const before = known.current.find((each) => each.name === person.name);
      const name = isolated(person.name);
      if (!before) explain(`${name} has come in, and is watching.`);
      else if (before.seat === null && person.seat !== null) explain(`${name} has taken a seat.`);
      else if (before.has_stand_in !== person.has_stand_in && person.seat !== null)
        explain(person.has_stand_in ? `A bot now plays for ${name}.` : `${name} is back.`);
    }
    known.current = people;
  }, [people]);
}

/** A line for the log wherever this page saw the turn clock move for someone. */
export function useClockLines(connection: Connection, table: Table): Line[] {
  const overdue = connection.frames[0]?.snapshot.room.overdue ?? null;
  const [late, setLate] = useKept<Record<string, number>>(table.key("overdue"), {});
  const wordsFor = (seat: number) => `Time ran out, so a bot moved for ${table.voice.whom(seat)}.`;
  useEffect(() => {
    if (overdue === null) return;
    table.explain(wordsFor(overdue));
    setLate({ ...late, [table.events.length]: overdue });
  }, [overdue, table.version]);
  return Object.entries(late).map(([n, seat]) => ({ n: Number(n) + 0.5, text: wordsFor(seat) }));
}

/** A line for the log where this page first saw that one of the host's bots had failed. */
export function useFailedBotLines({ game, connection }: Sitting, table: Table): Line[] {
  const failed = connection.frames[0]?.snapshot.room.failed_bots ?? [];
  const kindsAt = (seats: number[]) => [...new Set(seats.map((at) => table.seats[at]?.kind))];
  const [since, setSince] = useKept<Record<string, number>>(table.key("failed"), {});
  const wordsFor = (seats: number[]) =>
    `${table.voice.all(seats)} (${kindsAt(seats).join(", ")}) failed. The ${game.default_bot} bot takes over.`;
  const fresh = failed.filter((seat) => !(seat in since));
  useEffect(() => {
    if (!fresh.length) return;
    table.explain(wordsFor(fresh));
    setSince({ ...since, ...Object.fromEntries(fresh.map((seat) => [seat, table.events.length])) });
  }, [fresh.join()]);
  return Object.entries(since).map(([seat, n]) => ({
    n: n + 0.6 + Number(seat) / 100,
    text: wordsFor([Number(seat)]),
  }));
}
