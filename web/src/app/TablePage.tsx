import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useRedraw } from "../ui/hooks";
import { hush } from "../ui/speech";
import { useCall } from "./attention";
import { NO_SEAT, type Sitting } from "./connection";
import type { Game } from "./games";
import { Bar, Problem } from "./Page";
import { Playing } from "./Playing";
import { here, ownSeats } from "./room/company";
import { Arrival, useSeatCode } from "./room/Handover";
import { NextGame } from "./room/NextGame";
import { Passing } from "./room/Passing";
import { useSharing } from "./room/sharing";
import { useQuery } from "./router";
import { findLostSeat, goOn, heldAt, heldIn, hold, release } from "./seats";
import { TableBar } from "./TableBar";
import { Waiting } from "./Waiting";

const LOOK_AGAIN_AFTER = 2000;

export function TablePage({ id, games }: { id: string; games: Game[] }) {
  const redraw = useRedraw();
  const token = heldAt(id)?.token ?? null;
  const { connection, isShared, holder, setHolder } = useSharing(id, token);
  useLayoutEffect(() => hush, []);
  const [wasTurnedAway, setTurnedAway] = useState(false);
  const [code, nextGame] = [useSeatCode(), useQuery().get("next")];

  const { failure, latest } = connection;
  useCall(latest);
  useLayoutEffect(() => {
    // With a seat named, it may be only that seat that has gone.
    if (failure?.code === "bad_token" && (holder ?? NO_SEAT) === NO_SEAT) {
      release(id);
      setTurnedAway(true);
      redraw();
    }
    // Someone who played earlier in this room is known at its latest table too.
    const earlier = latest && !token && !latest.room.sequel && heldIn(latest.room.id ?? id);
    if (earlier) {
      hold({ ...earlier, id, room: latest.room.id ?? id });
      redraw();
    }
  });
  // With a code, its claim is sent again instead, which brings the notes too.
  const mayHaveSeat = latest && !token && !code;
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!mayHaveSeat) return;
    findLostSeat(connection).then(
      (isFound) => isFound && redraw(),
      () => setTimeout(() => setTries(tries + 1), LOOK_AGAIN_AFTER),
    );
  }, [mayHaveSeat, latest?.room.people.length, tries]);
  const isAbandoned = latest?.status === "waiting" && latest.room.sequel !== null;
  useEffect(() => {
    if (isAbandoned) goOn(connection).catch(() => location.assign(`/r/${id}`));
  }, [isAbandoned]);

  if (failure && failure.code !== "bad_token")
    return <Problem title="This table cannot be opened">{failure.message}</Problem>;
  if (!latest || failure || (isShared && holder === undefined)) {
    if (!connection.isLost || failure) return <Bar />;
    return <Problem title="No connection">The server cannot be reached. Trying again…</Problem>;
  }
  const game = games.find((each) => each.id === latest.game);
  if (!game) return <Problem title="No drawing">This page cannot show that game.</Problem>;
  const sitting: Sitting = { game, games, connection, onToken: redraw };
  if (code) return <Arrival {...sitting} code={code} />;
  if (wasTurnedAway && !token) {
    return (
      <Problem title="This device no longer has a seat" way={["Watch the game", `/r/${id}`]}>
        The seat was moved to another device, or the host removed you.
      </Problem>
    );
  }
  if (nextGame !== null && here(latest.room).length && !latest.room.sequel)
    return <NextGame {...sitting} chosen={nextGame} />;
  if (latest.status === "waiting") {
    return (
      <>
        <TableBar {...sitting} />
        <Waiting {...sitting} />
      </>
    );
  }
  if (isShared && holder === NO_SEAT && ownSeats(latest.room).length)
    return <Passing {...sitting} onLift={setHolder} />;
  const cover = isShared ? () => setHolder(NO_SEAT) : undefined;
  return <Playing key={`${token} ${latest.seat}`} {...sitting} onPass={cover} />;
}
