/** Several people can play on one device. A cover hides each one's secrets between turns. */

import { useLayoutEffect, useState } from "preact/hooks";
import { GameScope } from "../../app/Page";
import { t } from "../../locales";
import type { PersonView } from "../../transport/calls.gen";
import { type Connection, NO_SEAT, useConnection } from "../../transport/connection";
import { clearSpeech, speak } from "../../ui/access/speech";
import { Button } from "../../ui/controls";
import { useWhenHidden } from "../../ui/hooks";
import { tableKey, useStored } from "../../ui/storage";
import { narrate } from "../../ui/table/lines";
import { Countdown } from "../../ui/table/Stage";
import { Cover } from "../../ui/table/StageLayout";
import { namesOf } from "../../ui/table/types";
import { Voice } from "../../ui/words";
import { TableBar } from "../table/TableBar";
import type { TableContext } from "../table/TablePage";
import { useSpokenLog } from "../table/useTable";
import { hasTimedOut, standInWords, timeOutWords, useSeatNews, withSeatLog } from "./news";
import { ownSeats, peopleHere } from "./roster";

const LINES_SHOWN = 4;

type CoverProps = TableContext & { onLift(seat: number): void };

/** Asks for the device to be passed on. It connects with no seat, so the page has no secrets. */
export function SharedDeviceCover({ onLift, ...context }: CoverProps) {
  const { game, connection } = context;
  const { room, seats, to_act, options } = context.snapshot;
  const voice = new Voice(namesOf(seats), null);
  const eventCount = connection.events.length;
  const moves = narrate(game.ui, connection.events, voice, options);
  const log = withSeatLog(moves, connection, eventCount, voice);
  useSeatNews(connection, eventCount, voice, speak);
  const players = peopleHere(room).filter((each) => each.seat !== null);
  const due = players.find((each) => to_act.includes(each.seat ?? -1) && !each.has_stand_in);
  const brief = voice.shortened();
  const headline = due
    ? t("Pass the device to {who, name}.", { who: voice.who(due.seat ?? 0) })
    : t("Waiting for {who, name}.", { who: voice.group(to_act) });
  useLayoutEffect(clearSpeech, []);
  useSpokenLog(moves, eventCount);

  return (
    <GameScope game={game}>
      <TableBar {...context} log={log} />
      <Cover
        reader={due && voice.name(due.seat ?? 0)}
        headline={headline}
        countdown={connection.deadline && <Countdown to={connection.deadline} />}
        detail={detailFor(players, connection)}
        news={log.filter((line) => !line.isHeading).slice(-LINES_SHOWN)}
      >
        {due && (
          <Button primary onTap={() => onLift(due.seat ?? 0)}>
            {t("I am {who, name}", { who: brief.who(due.seat ?? 0) })}
          </Button>
        )}
        <div class="second-row">
          {players
            .filter((each) => each !== due)
            .map(({ seat }) => (
              <Button key={seat} kind="button small" onTap={() => onLift(seat ?? 0)}>
                {t("[see the table from their seat] Look as {who, name}", {
                  who: brief.who(seat ?? 0),
                })}
              </Button>
            ))}
        </div>
      </Cover>
    </GameScope>
  );
}

/** Returns the news that the sharers must not miss, since lines of the log soon scroll away. */
function detailFor(players: PersonView[], connection: Connection): string {
  const names = (people: PersonView[]) => people.map((each) => each.name);
  const late = players.filter((each) => hasTimedOut(connection, each.seat ?? 0));
  const withStandIn = players.filter((each) => each.has_stand_in);
  const news = [
    connection.isLost && connection.trouble,
    late.length && timeOutWords(names(late)),
    withStandIn.length && standInWords(names(withStandIn)),
  ];
  return (
    news.filter(Boolean).join(" ") ||
    t("Each player's secrets show only once they say who they are.")
  );
}

interface Sharing {
  connection: Connection;
  /** Whether the table stays covered until someone says who they are. */
  isShared: boolean;
  /** The seat on show, or NO_SEAT while it is covered. It is undefined on an unshared device. */
  holder: number | undefined;
  setHolder(seat: number): void;
}

/** Connects to the table as whoever is holding the device. */
export function useSharedDevice(id: string, token: string | null): Sharing {
  // When only one sharer is left, someone else may still hold the device. So it counts as shared
  // until that one has lifted the cover.
  const [wasShared, setShared] = useStored(tableKey(id, "shared"), false);
  // The holder is never stored, so a reload brings the cover back.
  const [holder, setHolder] = useState(wasShared ? NO_SEAT : undefined);
  const connection = useConnection(id, token, holder);
  const { latest, failure } = connection;
  const own = latest ? ownSeats(latest.room) : [];
  const isShared = Boolean(latest && latest.status !== "over") && (own.length > 1 || wasShared);

  useLayoutEffect(() => {
    if (isShared && !wasShared) setShared(true);
    if (wasShared && own.length === 1 && holder === own[0]) setShared(false);
    if (failure?.code === "bad_token" && holder !== undefined) setHolder(NO_SEAT);
    else if (isShared && holder === undefined) setHolder(NO_SEAT);
    else if (latest && !isShared && own.length < 2) setHolder(undefined);
  });
  useWhenHidden(() => isShared && setHolder(NO_SEAT));
  return { connection, isShared, holder, setHolder };
}
