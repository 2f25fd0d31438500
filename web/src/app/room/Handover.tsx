/** Moving a seat to another device: the old one shows a link, and the new one follows it. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { keep, keptUnder, seatKey, tableKey } from "../../ui/kept";
import { isolated } from "../../ui/words";
import { request } from "../api";
import { useAsking } from "../asking";
import type { Sitting } from "../connection";
import { Invitation } from "../Invite";
import { Bar, Refused } from "../Page";
import { go, useFragment } from "../router";
import { ARRIVING, hold } from "../seats";
import type { Snapshot } from "../server.gen";
import { claim } from "../tokens";
import { here } from "./company";

interface Arrived {
  id: string;
  notes: Record<string, string>;
}

export function useSeatCode(): string | null {
  return new URLSearchParams(useFragment()).get("seat");
}

/** Of people who share a device, only one moves: whoever is looking, or else the one chosen. */
export function Departure({ connection, onClose }: Sitting & { onClose(): void }) {
  const { room, seat, status } = connection.latest as Snapshot;
  const people = here(room);
  const looking =
    status === "playing" && people.find((each) => seat !== null && each.seat === seat);
  const [name, setName] = useState((people.length === 1 ? people[0] : looking || null)?.name);
  const person = people.find((each) => each.name === name);
  useLayoutEffect(() => {
    if (name && !person) onClose();
  });
  const offer = () => {
    const start = seatKey(connection.id, person?.seat ?? null, "");
    const kept = keptUnder(start).filter(([key]) => !key.endsWith("pending"));
    // A list is a draft's history, of which the present is enough.
    const notes = kept.map(([key, value]) => [
      key,
      JSON.stringify(Array.isArray(value) ? value.slice(-1) : value),
    ]);
    return connection.change("POST", "/handover", { name, notes: Object.fromEntries(notes) });
  };
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      {person ? (
        <>
          <p>
            Open this on the other device, and{" "}
            {people.length > 1 ? `${isolated(person.name)}'s` : "your"} seat and notes go there. It
            works once, for ten minutes. Show it to nobody else.
          </p>
          <Invitation label="Link to your seat" load={offer} />
        </>
      ) : (
        <>
          <p>Who is moving? The others stay on this device.</p>
          {people.map((each) => (
            <Button key={each.name} onTap={() => setName(each.name)}>
              <bdi>{each.name}</bdi>
            </Button>
          ))}
        </>
      )}
    </Dialog>
  );
}

export function Arrival({ game, connection, code }: Sitting & { code: string }) {
  const [ask, refusal] = useAsking();
  const { room } = connection.latest as Snapshot;
  const leave = (id = connection.id) => go(`/t/${id}`, { replaces: true });
  const arrive = async (token: string) => {
    const path = `tables/${connection.id}/handover`;
    const { id, notes } = await request<Arrived>("PUT", path, { body: { code, token } });
    hold({ id, token, room: room.id ?? connection.id });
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
            <Button primary onTap={() => ask(() => claim(ARRIVING, code, arrive))}>
              Move my seat here
            </Button>
          )}
          <Button onTap={() => leave()}>{isSeated ? "Back to the table" : "Only watch"}</Button>
        </section>
      </main>
    </>
  );
}
