import { Button } from "../ui/Button";
import { resignedIn } from "../ui/table";
import { useAsking } from "./asking";
import type { Sitting } from "./connection";
import { againstBots, HUMAN, partyOptions } from "./games";
import { ComeIn } from "./room/ComeIn";
import { here, ownSeats } from "./room/company";
import { TallyLine } from "./room/Tally";
import { Link } from "./router";
import { goOn, heldAt } from "./seats";
import type { Snapshot } from "./server.gen";

/** The buttons at the end of a game. */
export function Again({ explain, ...sitting }: Sitting & { explain(text: string): void }) {
  const { game, games, connection } = sitting;
  const [ask] = useAsking(explain);
  const { room, seats, options, seat, view } = connection.latest as Snapshot;
  const { id } = connection;
  const isQuick = heldAt(id)?.isQuick;
  const mayChoose = !room.sequel && (ownSeats(room).length > 0 || room.may_fill);
  const isAlone = mayChoose && room.people.length === 1;
  const level = seats.find((each) => each.kind !== HUMAN)?.kind;
  const stronger =
    isAlone && level && game.bots.includes(level) && !resignedIn(view).includes(seat ?? -1)
      ? game.bots[game.bots.indexOf(level) + 1]
      : undefined;
  const fullMatch = againstBots(game, partyOptions(game, game.players));
  const next = games.find((each) => each.id === room.sequel?.game);
  const nextName = next === game ? "the rematch" : (next?.title ?? "the next game");

  return (
    <>
      {mayChoose && (
        <Button primary onTap={() => ask(() => goOn(connection, null, isQuick))}>
          Rematch
        </Button>
      )}
      {!room.sequel && !here(room).length && <ComeIn {...sitting} />}
      {!room.sequel && !mayChoose && here(room).length > 0 && (
        <p class="note tally-line">You are in the room. The next game will show here.</p>
      )}
      {room.sequel && here(room).length > 0 && (
        <Button primary onTap={() => ask(() => goOn(connection))}>
          Join {nextName}
        </Button>
      )}
      {room.sequel && !here(room).length && (
        <a href={`/r/${id}`} class="button primary">
          Go to {nextName}
        </a>
      )}
      {isAlone && isQuick && game.drawn.fullMatch && (
        <Button onTap={() => ask(() => goOn(connection, fullMatch))}>{game.drawn.fullMatch}</Button>
      )}
      {stronger && (
        <Button
          onTap={() => ask(() => goOn(connection, againstBots(game, options, stronger), isQuick))}
        >
          Stronger bots
        </Button>
      )}
      <div class="afters">
        <Link to={`/review/${id}`} kind="button small">
          Review the game
        </Link>
        <Link to={mayChoose && !isAlone ? `/t/${id}?next` : "/"} kind="button small">
          {mayChoose && !isAlone ? "Pick another game" : "Other games"}
        </Link>
      </div>
      <TallyLine room={room} />
    </>
  );
}
