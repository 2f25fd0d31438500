/** Moving a seat to another device: the old one shows a link, and the new one follows it. */
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { keep, keptUnder, recall, tableKey } from "../../ui/kept";
import { request } from "../api";
import { useAsking } from "../asking";
import type { Sitting } from "../connection";
import { Invitation } from "../Invite";
import { Bar, Refused } from "../Page";
import { go, useFragment } from "../router";
import { hold } from "../seats";
import type { Snapshot } from "../server.gen";
import { here } from "./company";

export function useSeatCode(): string | null {
  return new URLSearchParams(useFragment()).get("seat");
}

export function Departure({ connection, onClose }: Sitting & { onClose(): void }) {
  const offer = () => {
    const kept = keptUnder(tableKey(connection.id)).filter(([key]) => !key.endsWith("pending"));
    // A list is a draft's history, of which the present is enough.
    const notes = kept.map(([key, value]) => [
      key,
      JSON.stringify(Array.isArray(value) ? value.slice(-1) : value),
    ]);
    return connection.ask("POST", "/handover", { notes: Object.fromEntries(notes) });
  };
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      <p>
        Open this on the other device, and your seat and notes go there. It works once, for ten
        minutes. Show it to nobody else.
      </p>
      <Invitation label="Link to your seat" load={offer} />
    </Dialog>
  );
}

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function Arrival({ game, connection, code }: Sitting & { code: string }) {
  const [ask, refusal] = useAsking();
  const { room } = connection.latest as Snapshot;
  const leave = (id = connection.id) => go(`/t/${id}`, { replaces: true });
  const claim = async () => {
    // Kept first, so that the seat can be claimed again if the reply is lost.
    const [keptCode, kept] = recall("arriving", ["", ""]);
    const token = keptCode === code && kept ? kept : newToken();
    keep("arriving", [code, token]);
    const path = `tables/${connection.id}/handover`;
    const { id, notes } = await request<{ id: string; notes: Record<string, string> }>(
      "PUT",
      path,
      {
        body: { code, token },
      },
    );
    hold({ id, token, room: room.id ?? connection.id });
    keep("arriving", ["", ""]);
    for (const [key, text] of Object.entries(notes))
      if (key.startsWith(tableKey(id))) keep(key, JSON.parse(text));
    leave(id);
  };
  const isSeated = here(room).length > 0;
  return (
    <>
      <Bar title={game.title} />
      <main class="page narrow">
        <section class="panel">
          <h2 class="large">Carry on here?</h2>
          <p>
            {isSeated
              ? "This device is in the room already. Open the link on the one that you are moving to."
              : "Your seat moves to this device, and leaves the other."}
          </p>
          <Refused message={refusal} />
          {!isSeated && (
            <Button primary onTap={() => ask(claim)}>
              Move my seat here
            </Button>
          )}
          <Button onTap={() => leave()}>{isSeated ? "Back to the table" : "Only watch"}</Button>
        </section>
      </main>
    </>
  );
}
