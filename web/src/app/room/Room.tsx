import "./room.css";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { resignedIn } from "../../ui/table";
import { isolated } from "../../ui/words";
import type { Sitting } from "../connection";
import { Invite } from "../Invite";
import { Refused } from "../Page";
import type { Snapshot } from "../server.gen";
import { here, isHost, useErrand } from "./company";
import { Departure } from "./Handover";
import { People } from "./People";
import { Tally } from "./Tally";
import { TurnClock } from "./TurnClock";

/** The sheet for all that outlasts one game. */
export function Room({ onClose, ...sitting }: Sitting & { onClose(): void }) {
  const { connection } = sitting;
  const { room, seat, status, view, seats } = connection.latest as Snapshot;
  const [refusal, setRefusal] = useState<string | null>(null);
  const [step, setStep] = useState<"move" | "resign" | null>(null);
  const errand = useErrand(connection, setRefusal);
  const mayResign = status === "playing" && seat !== null && !resignedIn(view).includes(seat);
  const resign = () => {
    connection.change("POST", "/resign").then(onClose, (error: Error) => setRefusal(error.message));
  };

  return (
    <Dialog title="This room" onClose={onClose}>
      <People {...sitting} errand={errand} />
      <Refused message={refusal} />
      {here(room).length > 0 && (
        <div class="actions">
          <Button onTap={() => setStep("move")}>Move to another device</Button>
          {mayResign && <Button onTap={() => setStep("resign")}>Resign</Button>}
        </div>
      )}
      {isHost(room) && !room.sequel && (
        <TurnClock
          seconds={room.turn_clock}
          onChange={(seconds) => errand("PUT", "/clock", { seconds })}
        />
      )}
      <h3>Tally</h3>
      <Tally room={room} />
      <h3>One link, for the whole evening</h3>
      <Invite id={connection.id} />
      {step === "move" && <Departure {...sitting} onClose={() => setStep(null)} />}
      {step === "resign" && (
        <Confirm
          title={
            here(room).length > 1
              ? `Resign as ${isolated(seats[seat ?? 0]?.name ?? "")}?`
              : "Resign this game?"
          }
          yes="Resign"
          onYes={resign}
          onClose={() => setStep(null)}
        >
          <p>
            You can no longer win it, and this cannot be undone.
            {room.people.some((each) => each.seat !== null && each.seat !== seat)
              ? " For a short break, let a bot play for you instead."
              : " For a break, just leave: the game waits."}
          </p>
        </Confirm>
      )}
    </Dialog>
  );
}
