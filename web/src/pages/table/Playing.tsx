import { GameScope } from "../../app/Page";
import { t } from "../../locales";
import { markPlayed } from "../../transport/seats";
import { Button } from "../../ui/controls";
import { resignedWords } from "../../ui/table/lines";
import { type Dock, resignedIn, type Table } from "../../ui/table/types";
import { OwnDailyLink, useEarlyPar } from "../daily/DailyAtTable";
import { retryLines } from "../review/RetryAtTable";
import { AskForSeat } from "../room/AskForSeat";
import { type ChangeRoom, useChangeRoom } from "../room/actions";
import { ownClaimWords } from "../room/Claims";
import { useFailedBotLines, useRoomNews, useSeatNews, withSeatLog } from "../room/news";
import { isAway, ownSeats, peopleHere } from "../room/roster";
import { EndButtons } from "./EndButtons";
import { TableBar } from "./TableBar";
import type { TableContext } from "./TablePage";
import { useKeeping } from "./useKeeping";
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
  const known = snapshot.origin?.kind === "retry" ? snapshot.origin.events : 0;
  const base = useTable(game.ui, connection, !standIns.includes(snapshot.seat ?? -1), known);
  useKeeping(context);
  useEarlyPar(snapshot);
  const changeRoom = useChangeRoom(connection, base.explain);
  useRoomNews(snapshot.room, base);
  useSeatNews(connection, base.events.length, base.voice, base.explain);

  const lines = [...base.log, ...retryLines(snapshot), ...useFailedBotLines(context, base)];
  const log = withSeatLog(lines, connection, base.events.length, base.voice);
  // Scores on a shared device are for everyone to read, and "You win" would not say who.
  const isReadByAll = (base.result || base.interlude) && ownSeats(snapshot.room).length > 1;
  const voice = isReadByAll ? base.voice.impersonal() : base.voice;

  const table: Table = {
    ...base,
    log,
    voice,
    standIns,
    play: (...actions) => {
      markPlayed(connection.id);
      base.play(...actions);
    },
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
  const { room, origin } = context.snapshot;
  const standIn = (at: number, on: boolean) => changeRoom("set_stand_in", { seat: at, on });
  const resigned = resignedIn(table.view);
  if (table.result) {
    const isOverByResigning = resigned.length >= Math.max(table.seats.length - 1, 1);
    return isOverByResigning ? { detail: resignedWords(voice, resigned) } : {};
  }
  if (seat === null) {
    if (origin?.kind === "daily")
      return { more: <OwnDailyLink game={context.game} day={origin.day} /> };
    if (!peopleHere(room).length) return { more: <AskForSeat {...context} /> };
    return {
      detail:
        ownClaimWords(room) ??
        t("You are in the room. The host can give you a bot's seat, or wait for the next game."),
    };
  }
  const isUpToDate = context.connection.frames.length === 1 && !context.connection.isBusy;
  const due = room.people.filter((each) => toAct.includes(each.seat ?? -1) && !each.has_stand_in);
  const next = due.find((each) => each.is_here);
  if (onPass && isUpToDate && next && !due.some((each) => each.seat === seat)) {
    const pass = (
      <Button primary onTap={onPass}>
        {t("[hand the device on] Pass to {who, name}", {
          who: voice.shortened().who(next.seat ?? 0),
        })}
      </Button>
    );
    return {
      detail: t("When you have seen enough, cover the table and pass it on."),
      actions: pass,
    };
  }
  if (resigned.includes(seat))
    return { detail: t("You have resigned, and the others play on."), actions: <span /> };
  if (room.people.some((each) => each.seat === seat && each.has_stand_in)) {
    const back = (
      <Button primary onTap={() => standIn(seat, false)}>
        {t("Take my seat back")}
      </Button>
    );
    return room.stand_ins_wait
      ? {
          headline: t("The game waits for you."),
          detail: t("A bot plays for you only while another person is waiting."),
          actions: back,
        }
      : { headline: t("A bot is playing for you."), detail: "", actions: back };
  }
  const absent = due.find(isAway);
  if (toAct.includes(seat)) return {};
  const more = onPass && <Button onTap={onPass}>{t("[hide the screen] Cover")}</Button>;
  if (!isUpToDate) return { more };
  if (absent) {
    const at = absent.seat ?? 0;
    const link = t("Let a bot play for {who, name}", { who: voice.shortened().who(at) });
    return {
      more,
      detail: withLink(t("[one player is not connected] They are away."), link, () =>
        standIn(at, true),
      ),
    };
  }
  if (!room.is_time_stopped || !due.length) return { more };
  const restart = () => changeRoom("set_clock", { seconds: room.turn_clock });
  return {
    more,
    detail: withLink(t("Time ran out on everyone."), t("Start the clock again"), restart),
  };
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
