import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Cover } from "../../ui/Cover";
import { narrate } from "../../ui/Log";
import { Countdown } from "../../ui/Stage";
import { hush, speak } from "../../ui/speech";
import { isolated, listed, Voice } from "../../ui/words";
import type { Connection, Sitting } from "../connection";
import type { PersonView, Snapshot } from "../server.gen";
import { TableBar } from "../TableBar";
import { useSpokenLog } from "../useTable";
import { here } from "./company";
import { hasTimedOut, timedOut, useSeatNews, withSeatLog } from "./seatLog";

const LINES_SHOWN = 4;

/** The cover of a shared device. Its connection holds no seat, so the page has no secret. */
export function Passing({ onLift, ...sitting }: Sitting & { onLift(seat: number): void }) {
  const { game, connection } = sitting;
  const { room, seats, to_act } = connection.latest as Snapshot;
  const voice = new Voice(
    seats.map((each) => each.name ?? ""),
    null,
  );
  const heard = connection.events.length;
  const moves = narrate(game.drawn, connection.events, voice);
  const log = withSeatLog(moves, connection, heard, voice);
  useSeatNews(connection, heard, voice, speak);
  const players = here(room).filter((each) => each.seat !== null);
  const due = players.find((each) => to_act.includes(each.seat ?? -1) && !each.has_stand_in);
  const reader = due && voice.name(due.seat ?? 0);
  const headline = reader ? `Pass the device to ${reader}.` : `Waiting for ${voice.all(to_act)}.`;
  useLayoutEffect(hush, []);
  useSpokenLog(moves, heard);

  return (
    <>
      <TableBar {...sitting} log={log} />
      <Cover
        reader={reader}
        headline={headline}
        countdown={connection.deadline && <Countdown to={connection.deadline} />}
        detail={detailFor(players, connection)}
        news={log.filter((line) => !line.isHeading).slice(-LINES_SHOWN)}
      >
        {due && (
          <Button primary onTap={() => onLift(due.seat ?? 0)}>
            I am {voice.shortened().name(due.seat ?? 0)}
          </Button>
        )}
        <div class="afters">
          {players
            .filter((each) => each !== due)
            .map(({ seat }) => (
              <Button key={seat} kind="button small" onTap={() => onLift(seat ?? 0)}>
                Look as {voice.shortened().name(seat ?? 0)}
              </Button>
            ))}
        </div>
      </Cover>
    </>
  );
}

/** What the sharers must not miss stays here, since the log's lines soon move on. */
function detailFor(players: PersonView[], connection: Connection): string {
  const names = (people: PersonView[]) => listed(people.map((each) => isolated(each.name)));
  const late = players.filter((each) => hasTimedOut(connection, each.seat ?? 0));
  const resting = players.filter((each) => each.has_stand_in);
  const news = [
    connection.isLost && connection.trouble,
    late.length && timedOut(names(late)),
    resting.length && `A bot stands in for ${names(resting)}.`,
  ];
  return (
    news.filter(Boolean).join(" ") || "Each player's secrets show only once they say who they are."
  );
}
