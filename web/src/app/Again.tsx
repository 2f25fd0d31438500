import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { useAsking } from "./asking";
import type { Connection } from "./connection";
import { againstBots, type Game, HUMAN, partyOptions } from "./games";
import { go, Link } from "./router";
import { type Held, heldAt, hold, openTable } from "./seats";
import type { Snapshot } from "./server.gen";

interface Props {
  game: Game;
  connection: Connection;
  snapshot: Snapshot;
  explain(text: string): void;
}

/** The buttons at the end of a game. */
export function Again({ game, connection, snapshot, explain }: Props) {
  const [ask, refusal] = useAsking();
  useEffect(() => {
    if (refusal) explain(refusal);
  }, [refusal]);
  const home = (
    <Link to="/" kind="button">
      Other games
    </Link>
  );
  if (snapshot.seat === null) {
    return (
      <>
        {snapshot.rematch && (
          <Link to={`/t/${snapshot.rematch}`} kind="button primary">
            Go to the rematch
          </Link>
        )}
        {home}
      </>
    );
  }

  const isQuick = heldAt(connection.id)?.isQuick;
  const bots = snapshot.seats.map((each) => each.kind).filter((kind) => kind !== HUMAN);
  const isAlone = bots.length === snapshot.seats.length - 1;
  const stronger = isAlone && bots[0] ? game.bots[game.bots.indexOf(bots[0]) + 1] : undefined;
  const rematch = async () => {
    const seat = await connection.ask<Held>("POST", "/rematch");
    hold({ ...seat, isQuick });
    go(`/t/${seat.id}`);
  };
  const fullMatch = () => openTable(againstBots(game, partyOptions(game, game.players)));
  return (
    <>
      <Button primary onTap={() => ask(rematch)}>
        {snapshot.rematch ? "Join the rematch" : "Rematch"}
      </Button>
      {isQuick && <Button onTap={() => ask(fullMatch)}>{game.drawn.fullMatch}</Button>}
      {stronger && (
        <Button
          onTap={() => ask(() => openTable(againstBots(game, snapshot.options, stronger), isQuick))}
        >
          Stronger bots
        </Button>
      )}
      {!isQuick && !stronger && home}
    </>
  );
}
