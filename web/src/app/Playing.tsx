import { Button } from "../ui/Button";
import { type Dock, resignedIn, type Table, wasResigned } from "../ui/table";
import { Again } from "./Again";
import type { Sitting } from "./connection";
import { ComeIn } from "./room/ComeIn";
import { type Errand, here, ownSeats, useErrand } from "./room/company";
import { useFailedBotLines, useNewsOfTheRoom } from "./room/news";
import { useSeatNews, withSeatLog } from "./room/seatLog";
import type { Snapshot } from "./server.gen";
import { TableBar } from "./TableBar";
import { useTable } from "./useTable";

interface Props extends Sitting {
  /** Where people share the device: covers the table for the next of them. */
  onPass?(): void;
}

/** A game in play, with what its room adds to it. */
export function Playing({ onPass, ...sitting }: Props) {
  const { game, connection } = sitting;
  const latest = connection.latest as Snapshot;
  const { people } = latest.room;
  const standIns = people.flatMap(({ seat, has_stand_in }) => (has_stand_in ? [seat ?? 0] : []));
  const plain = useTable(game.drawn, connection, !standIns.includes(latest.seat ?? -1));
  const errand = useErrand(connection, plain.explain);
  useNewsOfTheRoom(connection, plain);
  useSeatNews(connection, plain.events.length, plain.voice, plain.explain);

  const lines = [...plain.log, ...useFailedBotLines(sitting, plain)];
  const log = withSeatLog(lines, connection, plain.events.length, plain.voice);
  // Scores on a shared device are for everyone to read, and "You win" would not say who.
  const isForAll = (plain.result || plain.interlude) && ownSeats(latest.room).length > 1;
  const voice = isForAll ? plain.voice.impersonal() : plain.voice;

  const table: Table = {
    ...plain,
    log,
    voice,
    standIns,
    trouble: connection.trouble,
    dock: dockFor({ ...plain, voice }, sitting, errand, onPass),
    again: <Again {...sitting} explain={plain.explain} />,
  };
  return (
    <div style={{ "--beat": `${table.beat}ms` }}>
      <TableBar {...sitting} log={table.log} />
      <game.drawn.Table table={table} />
    </div>
  );
}

function dockFor(table: Table, sitting: Sitting, errand: Errand, onPass?: () => void): Dock {
  const { seat, voice, toAct } = table;
  const { room } = sitting.connection.latest as Snapshot;
  const standIn = (at: number, on: boolean) => errand("PUT", `/seats/${at}/stand-in`, { on });
  const resigned = resignedIn(table.view);
  if (table.result) {
    return wasResigned(table) ? { detail: `${voice.all(resigned)} resigned.` } : {};
  }
  if (seat === null) {
    return here(room).length
      ? {
          detail:
            "You are in the room. The host can give you a bot's seat, or wait for the next game.",
        }
      : { more: <ComeIn {...sitting} /> };
  }
  const isSettled = sitting.connection.frames.length === 1 && !sitting.connection.isBusy;
  const due = room.people.filter((each) => toAct.includes(each.seat ?? -1) && !each.has_stand_in);
  const next = due.find((each) => each.is_here);
  if (onPass && isSettled && next && !due.some((each) => each.seat === seat)) {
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
  if (!isSettled) return { more };
  if (!absent) {
    if (!room.is_time_stopped || !due.length) return { more };
    const restart = () => errand("PUT", "/clock", { seconds: room.turn_clock });
    return {
      more,
      detail: (
        <>
          Time ran out on everyone.{" "}
          <Button kind="link" onTap={restart}>
            Start the clock again
          </Button>
        </>
      ),
    };
  }
  return {
    more,
    detail: (
      <>
        They are away.{" "}
        <Button kind="link" onTap={() => standIn(absent.seat ?? 0, true)}>
          Let a bot play for {voice.shortened().name(absent.seat ?? 0)}
        </Button>
      </>
    ),
  };
}
