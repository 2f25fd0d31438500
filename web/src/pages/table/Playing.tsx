import { hrefOf } from "../../app/address";
import { againstBots, fullMatchOptions } from "../../app/games";
import { ErrorMessage, GameScope } from "../../app/Page";
import { Link } from "../../app/router";
import type { RoomView } from "../../transport/calls.gen";
import { useAsking } from "../../transport/hooks";
import { enter, goOn, heldAt } from "../../transport/seats";
import { Button, DialogButton, OwnNameField } from "../../ui/controls";
import { type Dock, HUMAN, resignedIn, type Table } from "../../ui/table/types";
import { counted, isolated } from "../../ui/words";
import { useFailedBotLines, useJoinNews, useSeatNews, withSeatLog } from "../room/news";
import { type ChangeRoom, useChangeRoom } from "../room/People";
import { ownSeats, peopleHere } from "../room/roster";
import { TableBar } from "./TableBar";
import type { TableContext } from "./TablePage";
import { useTable } from "./useTable";

interface Props extends TableContext {
  /** Covers the table for the next player. Only a shared device has it. */
  onPass?(): void;
}

/** Shows a game in play, with what the room adds: news, stand-ins and the end's buttons. */
export function Playing({ onPass, ...context }: Props) {
  const { game, connection, snapshot } = context;
  const { people } = snapshot.room;
  const standIns = people.flatMap(({ seat, has_stand_in }) => (has_stand_in ? [seat ?? 0] : []));
  const base = useTable(game.ui, connection, !standIns.includes(snapshot.seat ?? -1));
  const changeRoom = useChangeRoom(connection, base.explain);
  useJoinNews(people, base);
  useSeatNews(connection, base.events.length, base.voice, base.explain);

  const lines = [...base.log, ...useFailedBotLines(context, base)];
  const log = withSeatLog(lines, connection, base.events.length, base.voice);
  // Scores on a shared device are for everyone to read, and "You win" would not say who.
  const isReadByAll = (base.result || base.interlude) && ownSeats(snapshot.room).length > 1;
  const voice = isReadByAll ? base.voice.impersonal() : base.voice;

  const table: Table = {
    ...base,
    log,
    voice,
    standIns,
    trouble: connection.trouble,
    dock: dockFor({ ...base, voice }, context, changeRoom, onPass),
    endButtons: <EndButtons {...context} explain={base.explain} />,
  };
  return (
    <GameScope game={game} style={{ "--beat": `${table.beat}ms` }}>
      <TableBar {...context} log={table.log} />
      <game.ui.Table table={table} />
    </GameScope>
  );
}

/** Returns the words and buttons that the room puts in the dock, over the game's own. */
function dockFor(
  table: Table,
  context: TableContext,
  changeRoom: ChangeRoom,
  onPass?: () => void,
): Dock {
  const { seat, voice, toAct } = table;
  const { room } = context.snapshot;
  const standIn = (at: number, on: boolean) => changeRoom("set_stand_in", { seat: at, on });
  const resigned = resignedIn(table.view);
  if (table.result) {
    const isOverByResigning = resigned.length >= Math.max(table.seats.length - 1, 1);
    return isOverByResigning ? { detail: `${voice.all(resigned)} resigned.` } : {};
  }
  if (seat === null) {
    if (!peopleHere(room).length) return { more: <AskForSeat {...context} /> };
    return {
      detail: "You are in the room. The host can give you a bot's seat, or wait for the next game.",
    };
  }
  const isUpToDate = context.connection.frames.length === 1 && !context.connection.isBusy;
  const due = room.people.filter((each) => toAct.includes(each.seat ?? -1) && !each.has_stand_in);
  const next = due.find((each) => each.is_here);
  if (onPass && isUpToDate && next && !due.some((each) => each.seat === seat)) {
    const pass = (
      <Button primary onTap={onPass}>
        Pass to {voice.shortened().name(next.seat ?? 0)}
      </Button>
    );
    return { detail: "When you have seen enough, cover the table and pass it on.", actions: pass };
  }
  if (resigned.includes(seat))
    return { detail: "You have resigned, and the others play on.", actions: <span /> };
  if (room.people.some((each) => each.seat === seat && each.has_stand_in)) {
    const back = (
      <Button primary onTap={() => standIn(seat, false)}>
        Take my seat back
      </Button>
    );
    return room.stand_ins_wait
      ? {
          headline: "The game waits for you.",
          detail: "A bot plays for you only while another person is waiting.",
          actions: back,
        }
      : { headline: "A bot is playing for you.", detail: "", actions: back };
  }
  const absent = due.find((each) => !each.connected && !each.is_here);
  if (toAct.includes(seat)) return {};
  const more = onPass && <Button onTap={onPass}>Cover</Button>;
  if (!isUpToDate) return { more };
  if (absent) {
    const at = absent.seat ?? 0;
    const link = `Let a bot play for ${voice.shortened().name(at)}`;
    return { more, detail: withLink("They are away.", link, () => standIn(at, true)) };
  }
  if (!room.is_time_stopped || !due.length) return { more };
  const restart = () => changeRoom("set_clock", { seconds: room.turn_clock });
  return { more, detail: withLink("Time ran out on everyone.", "Start the clock again", restart) };
}

function withLink(text: string, link: string, onTap: () => void) {
  return (
    <>
      {text}{" "}
      <Button kind="link" onTap={onTap}>
        {link}
      </Button>
    </>
  );
}

/** The buttons at the end of a game: a rematch, the room's next game, and the review. */
function EndButtons({ explain, ...context }: TableContext & Pick<Table, "explain">) {
  const { game, games, connection } = context;
  const [ask] = useAsking(explain);
  const { room, seats, options, seat, view } = context.snapshot;
  const { id } = connection;
  const isQuick = heldAt(id)?.isQuick;
  const mayChoose = !room.next_table && (ownSeats(room).length > 0 || room.may_fill);
  const isAlone = mayChoose && room.people.length === 1;
  const level = seats.find((each) => each.kind !== HUMAN)?.kind;
  const stronger =
    isAlone && level && game.bots.includes(level) && !resignedIn(view).includes(seat ?? -1)
      ? game.bots[game.bots.indexOf(level) + 1]
      : undefined;
  const fullMatch = againstBots(game, fullMatchOptions(game, game.players));
  const next = games.find((each) => each.id === room.next_table?.game);
  const nextName = next === game ? "the rematch" : (next?.title ?? "the next game");

  return (
    <>
      {mayChoose && (
        <Button primary onTap={() => ask(() => goOn(connection, null, isQuick))}>
          Rematch
        </Button>
      )}
      {!room.next_table && !peopleHere(room).length && <AskForSeat {...context} />}
      {!room.next_table && !mayChoose && peopleHere(room).length > 0 && (
        <p class="note tally-line">You are in the room. The next game will show here.</p>
      )}
      {room.next_table && peopleHere(room).length > 0 && (
        <Button primary onTap={() => ask(() => goOn(connection))}>
          Join {nextName}
        </Button>
      )}
      {room.next_table && !peopleHere(room).length && (
        <a href={hrefOf(`/r/${id}`)} class="button primary">
          Go to {nextName}
        </a>
      )}
      {isAlone && isQuick && game.ui.fullMatch && (
        <Button onTap={() => ask(() => goOn(connection, fullMatch))}>{game.ui.fullMatch}</Button>
      )}
      {stronger && (
        <Button
          onTap={() => ask(() => goOn(connection, againstBots(game, options, stronger), isQuick))}
        >
          Stronger bots
        </Button>
      )}
      <div class="second-row">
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

/** Lets a spectator join the room by name, so that the others see them and can seat them. */
function AskForSeat({ connection, onToken }: TableContext) {
  const [ask, refusal] = useAsking();
  const submit = (event: Event) => {
    event.preventDefault();
    ask(() => enter(connection, "join_as_guest").then(onToken));
  };
  return (
    <DialogButton primary label="Ask for a seat" title="Ask for a seat">
      <form class="stacked" onSubmit={submit}>
        <p>You watch for now. The host can give you a bot's seat, or count you in next time.</p>
        <OwnNameField />
        <ErrorMessage message={refusal} />
        <button type="submit" class="button primary">
          Join the room
        </button>
      </form>
    </DialogButton>
  );
}

const MAX_LEADERS = 4;

/** Shows the leaders in one line, from the room's second game on. */
function TallyLine({ room: { id, tally } }: { room: RoomView }) {
  const leaders = tally.filter(({ wins }) => wins > 0).slice(0, MAX_LEADERS);
  if (id === null || !leaders.length) return null;
  const words = leaders.map(
    ({ name, wins }, at) => `${isolated(name)} ${at ? wins : counted(wins, "win")}`,
  );
  return <p class="note tally-line">So far: {words.join(" · ")}</p>;
}
