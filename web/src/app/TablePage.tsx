import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { Connection } from "./connection";
import type { Game } from "./games";
import { Bar, Problem } from "./Page";
import { Playing } from "./Playing";
import { heldAt } from "./seats";
import { TableBar } from "./TableBar";
import { Waiting } from "./Waiting";

export function TablePage({ id, games }: { id: string; games: Game[] }) {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const token = heldAt(id)?.token ?? null;
  const connection = useMemo(() => new Connection(id, token), [id, token]);
  useLayoutEffect(() => {
    connection.onChange = () => redraw(null);
    return connection.open();
  }, [connection]);

  const { failure, latest } = connection;
  if (failure) return <Problem title="This table cannot be opened">{failure.message}</Problem>;
  if (!latest) {
    if (!connection.isLost) return <Bar />;
    return <Problem title="No connection">The server cannot be reached. Trying again…</Problem>;
  }
  const game = games.find((each) => each.id === latest.game);
  if (!game) return <Problem title="No drawing">This page cannot show that game.</Problem>;
  if (latest.status !== "waiting")
    return <Playing key={token} game={game} connection={connection} />;
  return (
    <>
      <TableBar game={game} id={id} snapshot={latest} />
      <Waiting
        game={game}
        connection={connection}
        snapshot={latest}
        onSeated={() => redraw(null)}
      />
    </>
  );
}
