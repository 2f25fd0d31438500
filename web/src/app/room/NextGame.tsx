import { useState } from "preact/hooks";
import type { Sitting } from "../connection";
import { type Party, partyForm } from "../form/state";
import { TableForm } from "../form/TableForm";
import { type Game, HUMAN } from "../games";
import { Bar } from "../Page";
import { Link } from "../router";
import { goOn, type Order } from "../seats";
import type { Snapshot } from "../server.gen";
import { here } from "./company";

interface PartyProps {
  game: Game;
  party: Party;
  onOrder(order: Order): Promise<void>;
}

function PartyForm({ game, party, onOrder }: PartyProps) {
  const [form, setForm] = useState(partyForm(game, party));
  return <TableForm isInRoom game={game} form={form} onChange={setForm} onOrder={onOrder} />;
}

/** Choosing what the same people play next. */
export function NextGame({ games, connection, chosen }: Sitting & { chosen: string }) {
  const { room, status, seats } = connection.latest as Snapshot;
  const game = games.find((each) => each.id === chosen);
  const table = `/t/${connection.id}`;
  const sharers = here(room).map((each) => each.name);
  const present = room.people.filter((each) => each.connected && !each.is_here).length;
  // A waiting room's empty seats are for friends who are still to come.
  const expected = status === "waiting" ? seats.filter(({ kind }) => kind === HUMAN).length : 0;
  const friends = Math.max(present, expected - sharers.length);
  const count = friends + sharers.length;
  return (
    <>
      <Bar title={game?.title ?? "The next game"}>
        <Link to={game ? `${table}?next` : table}>Back</Link>
      </Bar>
      <main class="page">
        {game ? (
          <PartyForm
            key={game.id}
            game={game}
            party={{ friends, sharers: sharers.slice(1), turnClock: room.turn_clock }}
            onOrder={(order) => goOn(connection, order)}
          />
        ) : (
          <ul class="choice-of-games">
            {games.map(({ id, title, blurb, parties, drawn }) => {
              const most = parties.at(-1)?.players ?? count;
              return (
                <li key={id}>
                  <Link to={`${table}?next=${id}`} kind="resumable">
                    <drawn.Picture />
                    <span>
                      <b>{title}</b>
                      <span class="note">{blurb}</span>
                      {count > most && (
                        <span class="warning">
                          It seats {most} of your {count}.
                        </span>
                      )}
                    </span>
                  </Link>
                </li>
              );
            })}
          </ul>
        )}
      </main>
    </>
  );
}
