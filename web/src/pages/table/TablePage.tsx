import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { hrefOf } from "../../app/address";
import { IS_OFFLINE } from "../../app/edition";
import type { Game } from "../../app/games";
import { Bar, ErrorPage, GameScope } from "../../app/Page";
import { useFragment, useQuery } from "../../app/router";
import { t } from "../../locales";
import type { Snapshot } from "../../transport/calls.gen";
import { type Connection, NO_SEAT } from "../../transport/connection";
import { findLostSeat, goOn, heldAt, heldIn, hold, release } from "../../transport/seats";
import { clearSpeech } from "../../ui/access/speech";
import { useRedraw } from "../../ui/hooks";
import { NextGame } from "../new/NewTable";
import { HandoverPage } from "../room/Handover";
import { useCall } from "../room/RoomNotice";
import { ownSeats, peopleHere } from "../room/roster";
import { SharedDeviceCover, useSharedDevice } from "../room/SharedDevice";
import { Playing } from "./Playing";
import { TableBar } from "./TableBar";
import { Waiting } from "./Waiting";

const RETRY_MS = 2000;

export interface TableContext {
  game: Game;
  games: Game[];
  connection: Connection;
  snapshot: Snapshot;
  /** Called once this browser has got a token for the table. */
  onToken(): void;
}

/** Connects to a table, and shows the waiting room, the game, or a step between games. */
export function TablePage({ id, games }: { id: string; games: Game[] }) {
  const redraw = useRedraw();
  const token = heldAt(id)?.token || null;
  const { connection, isShared, holder, setHolder } = useSharedDevice(id, token);
  useLayoutEffect(() => clearSpeech, []);
  const [wasTurnedAway, setTurnedAway] = useState(false);
  const handoverCode = new URLSearchParams(useFragment()).get("seat");
  const nextGame = useQuery().get("next");

  const { failure, latest } = connection;
  const game = games.find((each) => each.id === latest?.game);
  useCall(id, latest, game?.title);
  useLayoutEffect(() => {
    // If the connection named a seat, the token may still be good for another sharer's seat.
    if (failure?.code === "bad_token" && (holder ?? NO_SEAT) === NO_SEAT) {
      release(id);
      setTurnedAway(true);
      redraw();
    }
    // A token from an earlier table of this room works at its latest table too.
    const earlier = latest && !token && !latest.room.next_table && heldIn(latest.room.id ?? id);
    if (earlier) {
      hold({ ...earlier, id, room: latest.room.id ?? id });
      redraw();
    }
  });
  // A request to join may have got through although its reply was lost. A handover is sent again
  // instead, because its reply also has the notes.
  const mayHaveSeat = latest && !token && !handoverCode;
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!mayHaveSeat) return;
    findLostSeat(connection).then(
      (isFound) => isFound && redraw(),
      () => setTimeout(() => setTries(tries + 1), RETRY_MS),
    );
  }, [mayHaveSeat, latest?.room.people.length, tries]);
  const isAbandoned = latest?.status === "waiting" && latest.room.next_table !== null;
  useEffect(() => {
    if (isAbandoned) goOn(connection).catch(() => location.assign(hrefOf(`/r/${id}`)));
  }, [isAbandoned]);

  if (failure && failure.code !== "bad_token")
    return <ErrorPage title={t("This table cannot be opened")}>{failure.message}</ErrorPage>;
  if (!latest || failure || (isShared && holder === undefined)) {
    if (!connection.isLost || failure) return <Bar />;
    if (IS_OFFLINE)
      return (
        <ErrorPage title={t("This table cannot be opened yet")}>{connection.lostBecause}</ErrorPage>
      );
    return (
      <ErrorPage title={t("No connection")}>
        {t("The server cannot be reached. Trying again…")}
      </ErrorPage>
    );
  }
  if (!game)
    return (
      <ErrorPage title={t("[the page has none for this game] No drawing")}>
        {t("This page cannot show that game.")}
      </ErrorPage>
    );
  const context: TableContext = { game, games, connection, snapshot: latest, onToken: redraw };
  if (handoverCode) return <HandoverPage {...context} code={handoverCode} />;
  if (wasTurnedAway && !token) {
    return (
      <ErrorPage
        title={t("This device no longer has a seat")}
        exit={[t("Watch the game"), `/r/${id}`]}
      >
        {t("The seat was moved to another device, or you left, or the host removed you.")}
      </ErrorPage>
    );
  }
  const { next_table, is_playtest } = latest.room;
  if (nextGame !== null && peopleHere(latest.room).length && !next_table && !is_playtest)
    return <NextGame {...context} chosen={nextGame} />;
  if (latest.status === "waiting") {
    return (
      <GameScope game={game}>
        <TableBar {...context} />
        <Waiting {...context} />
      </GameScope>
    );
  }
  if (isShared && holder === NO_SEAT && ownSeats(latest.room).length)
    return <SharedDeviceCover {...context} onLift={setHolder} />;
  const cover = isShared ? () => setHolder(NO_SEAT) : undefined;
  return <Playing key={`${token} ${latest.seat}`} {...context} onPass={cover} />;
}
