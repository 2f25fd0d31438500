import { useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import { Days } from "../../player/daily/Days";
import type { RoomView, Snapshot } from "../../transport/calls.gen";
import { markPlayed } from "../../transport/seats";
import { Button, Confirm, Dialog } from "../../ui/controls";
import { resignedIn } from "../../ui/table/types";
import { nameOf } from "../../ui/words";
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
    <Dialog title={isSolo(snapshot) ? t("This game") : t("This room")} onClose={onClose}>
      {origin?.kind === "rated" && seat !== null && (
        <p>{t("This game counts for your rating. If you give it up, it is a loss.")}</p>
      )}
      {origin?.kind === "daily" && <AboutDaily game={game} day={origin.day} />}
      <People {...context} changeRoom={changeRoom} />
      <ErrorMessage message={refusal} />
      {peopleHere(room).length > 0 && (
        <div class="actions">
          {!IS_OFFLINE && (
            <Button onTap={() => setStep("move")}>{t("Move to another device")}</Button>
          )}
          {mayResign && (
            <Button onTap={() => setStep("resign")}>{t("[give the game up] Resign")}</Button>
          )}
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
        <TallyAndInvite {...context} />
      )}
      {step === "move" && <HandoverDialog {...context} onClose={() => setStep(null)} />}
      {step === "resign" && (
        <Confirm
          title={
            peopleHere(room).length > 1
              ? t("Resign as {who, name}?", { who: seats[seat ?? 0]?.name })
              : t("Resign this game?")
          }
          yes={t("[give the game up] Resign")}
          onYes={resign}
          onClose={() => setStep(null)}
        >
          <p>{resigningWords(snapshot)}</p>
        </Confirm>
      )}
    </Dialog>
  );
}

function resigningWords({ origin, room, seat }: Snapshot): string {
  const sentences = [
    t("[the game] You can no longer win it, and this cannot be undone."),
    origin?.kind === "rated" && t("It counts as a loss in your rating."),
    origin?.kind === "daily" && t("It is your result for the day."),
    room.people.some((each) => each.seat !== null && each.seat !== seat)
      ? t("For a short break, let a bot play for you instead.")
      : t("For a break, just leave: the game waits."),
  ];
  return sentences.filter(Boolean).join(" ");
}

function TallyAndInvite({ connection, snapshot }: TableContext) {
  return (
    <>
      <h3>{t("[of wins in this room] Tally")}</h3>
      <Tally room={snapshot.room} />
      {!IS_OFFLINE && (
        <h3>{isSolo(snapshot) ? t("Invite a friend") : t("One link, for the whole evening")}</h3>
      )}
      {!IS_OFFLINE && <Invite id={connection.id} />}
    </>
  );
}

function Tally({ room: { tally } }: { room: RoomView }) {
  if (!tally.length) return <p class="note">{t("The tally starts when the first game ends.")}</p>;
  return (
    <table class="tally">
      <thead>
        <tr>
          <th scope="col">{t("Player")}</th>
          <th scope="col">{t("Wins")}</th>
          <th scope="col">{t("[how many were played] Games")}</th>
        </tr>
      </thead>
      <tbody>
        {tally.map(({ name, wins, games, has_left }, at) => (
          <tr key={at}>
            <th scope="row">
              <bdi>{nameOf(name)}</bdi>{" "}
              {has_left && <span class="note">{t("[a person has left the room] (left)")}</span>}
            </th>
            <td>{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
