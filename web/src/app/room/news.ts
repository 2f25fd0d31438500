/** What happens in the room during a game, and is no event of the game's own. */
import { useEffect, useRef } from "preact/hooks";
import { useKept } from "../../ui/kept";
import type { Line, Table } from "../../ui/table";
import { isolated } from "../../ui/words";
import type { Connection, Sitting } from "../connection";
import type { Snapshot } from "../server.gen";

/** Says who has come. */
export function useNewsOfTheRoom(connection: Connection, { explain }: Table): void {
  const { people } = (connection.latest as Snapshot).room;
  const known = useRef(people);
  useEffect(() => {
    for (const { name } of people.filter((each) => !each.is_here))
      if (!known.current.some((each) => each.name === name))
        explain(`${isolated(name)} has come in, and is watching.`);
    known.current = people;
  }, [people]);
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
