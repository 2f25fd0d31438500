import { useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { ErrorMessage } from "../../app/Page";
import { Days } from "../../player/daily/Days";
import type { RoomView } from "../../transport/calls.gen";
import { markPlayed } from "../../transport/seats";
import { Button, Confirm, Dialog } from "../../ui/controls";
import { resignedIn } from "../../ui/table/types";
import { isolated } from "../../ui/words";
import { AboutDaily } from "../daily/DailyAtTable";
import { TurnClock } from "../new/OptionField";
import type { TableContext } from "../table/TablePage";
import { useChangeRoom } from "./actions";
import { HandoverDialog } from "./Handover";
import { Invite } from "./Invite";
import { People } from "./People";
import { isHost, isSolo, peopleHere } from "./roster";

/** Shows what lasts from game to game: the people, the turn clock, the tally and the link. */
export function RoomDialog({ onClose, ...context }: TableContext & { onClose(): void }) {
  const { game, connection, snapshot } = context;
  const { room, seat, status, view, seats, origin } = snapshot;
  const [refusal, setRefusal] = useState<string | null>(null);
  const [step, setStep] = useState<"move" | "resign" | null>(null);
  const changeRoom = useChangeRoom(connection, setRefusal);
  const mayResign = status === "playing" && seat !== null && !resignedIn(view).includes(seat);
  const resign = () => {
    markPlayed(connection.id);
    connection.change("resign", {}).then(onClose, (error: Error) => setRefusal(error.message));
  };

  return (
    <Dialog title={isSolo(snapshot) ? "This game" : "This room"} onClose={onClose}>
      {origin?.kind === "rated" && seat !== null && (
        <p>This game counts for your rating. If you give it up, it is a loss.</p>
      )}
      {origin?.kind === "daily" && <AboutDaily game={game} day={origin.day} />}
      <People {...context} changeRoom={changeRoom} />
      <ErrorMessage message={refusal} />
      {peopleHere(room).length > 0 && (
        <div class="actions">
          {!IS_OFFLINE && <Button onTap={() => setStep("move")}>Move to another device</Button>}
          {mayResign && <Button onTap={() => setStep("resign")}>Resign</Button>}
        </div>
      )}
      {isHost(room) && !isSolo(snapshot) && !room.next_table && !room.is_playtest && (
        <TurnClock
          seconds={room.turn_clock}
          onChange={(seconds) => changeRoom("set_clock", { seconds })}
        />
      )}
      {origin?.kind === "daily" ? (
        <Days game={game} shown={origin.day} />
      ) : (
        <Evening {...context} />
      )}
      {step === "move" && <HandoverDialog {...context} onClose={() => setStep(null)} />}
      {step === "resign" && (
        <Confirm
          title={
            peopleHere(room).length > 1
              ? `Resign as ${isolated(seats[seat ?? 0]?.name ?? "")}?`
              : "Resign this game?"
          }
          yes="Resign"
          onYes={resign}
          onClose={() => setStep(null)}
        >
          <p>
            You can no longer win it, and this cannot be undone.
            {origin?.kind === "rated" && " It counts as a loss in your rating."}
            {origin?.kind === "daily" && " It is your result for the day."}
            {room.people.some((each) => each.seat !== null && each.seat !== seat)
              ? " For a short break, let a bot play for you instead."
              : " For a break, just leave: the game waits."}
          </p>
        </Confirm>
      )}
    </Dialog>
  );
}

/** The tally, and the link that brings people in. */
function Evening({ connection, snapshot }: TableContext) {
  return (
    <>
      <h3>Tally</h3>
      <Tally room={snapshot.room} />
      {!IS_OFFLINE && (
        <h3>{isSolo(snapshot) ? "Invite a friend" : "One link, for the whole evening"}</h3>
      )}
      {!IS_OFFLINE && <Invite id={connection.id} />}
    </>
  );
}

function Tally({ room: { tally } }: { room: RoomView }) {
  if (!tally.length) return <p class="note">The tally starts when the first game ends.</p>;
  return (
    <table class="tally">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Wins</th>
          <th scope="col">Games</th>
        </tr>
      </thead>
      <tbody>
        {tally.map(({ name, wins, games, has_left }, at) => (
          <tr key={at}>
            <th scope="row">
              <bdi>{name}</bdi> {has_left && <span class="note">(left)</span>}
            </th>
            <td>{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
