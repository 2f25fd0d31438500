import type { Sitting } from "../connection";
import { isPerson, useFormInHistory } from "../form/state";
import { TableForm } from "../form/TableForm";
import { Bar } from "../Page";
import { Link } from "../router";
import { goOn, type Order } from "../seats";
import type { Snapshot } from "../server.gen";
import { nextForm, placesAfter } from "./nextForm";

function RoomForm({ game, connection }: Pick<Sitting, "game" | "connection">) {
  const [form, setForm] = useFormInHistory(nextForm(game, connection.latest as Snapshot));
  const order = (order: Order) => goOn(connection, order);
  return <TableForm isInRoom game={game} form={form} onChange={setForm} onOrder={order} />;
}

/** Choosing what the same people play next. */
export function NextGame({ games, connection, chosen }: Sitting & { chosen: string }) {
  const game = games.find((each) => each.id === chosen);
  const table = `/t/${connection.id}`;
  const count = placesAfter(connection.latest as Snapshot).filter(isPerson).length;
  return (
    <>
      <Bar title={game?.title ?? "The next game"}>
        <Link to={game ? `${table}?next` : table}>Back</Link>
      </Bar>
      <main class="page">
        {game ? (
          <RoomForm key={game.id} game={game} connection={connection} />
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
