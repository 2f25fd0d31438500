/** Moves a seat to another device: the old device shows a link, and the new one opens it. */
import { useLayoutEffect, useState } from "preact/hooks";
import { ErrorMessage, NarrowPage } from "../../app/Page";
import { go } from "../../app/router";
import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { ARRIVING, hold, withNewToken } from "../../transport/seats";
import { Button, Dialog } from "../../ui/controls";
import { seatKey, storedUnder, tableKey, writeStored } from "../../ui/storage";
import { nameOf } from "../../ui/words";
import type { TableContext } from "../table/TablePage";
import { LinkWithQrCode } from "./Invite";
import { peopleHere } from "./roster";

/** Shows the link. Of those who share a device, only the one on show, or picked here, moves. */
export function HandoverDialog({
  connection,
  snapshot,
  onClose,
}: TableContext & { onClose(): void }) {
  const { room, seat, status } = snapshot;
  const people = peopleHere(room);
  const looking =
    status === "playing" && people.find((each) => seat !== null && each.seat === seat);
  const [name, setName] = useState((people.length === 1 ? people[0] : looking || null)?.name);
  const person = people.find((each) => each.name === name);
  useLayoutEffect(() => {
    if (name && !person) onClose();
  });
  const createLink = () => {
    const start = seatKey(connection.id, person?.seat ?? null, "");
    const stored = storedUnder(start).filter(([key]) => !key.endsWith("pending"));
    // A list is a draft's undo history, and only its last entry needs to move.
    const notes = stored.map(([key, value]) => [
      key,
      JSON.stringify(Array.isArray(value) ? value.slice(-1) : value),
    ]);
    return connection.change("offer_handover", { name, notes: Object.fromEntries(notes) });
  };
  return (
    <Dialog title={t("Move to another device")} onClose={onClose}>
      {person ? (
        <>
          <p>
            {people.length > 1
              ? t("Open this on the other device, and {who, name}'s seat and notes go there.", {
                  who: person.name,
                })
              : t("Open this on the other device, and your seat and notes go there.")}{" "}
            {t("[a link] It works once, for ten minutes. Show it to nobody else.")}
          </p>
          <LinkWithQrCode label={t("Link to your seat")} load={createLink} />
        </>
      ) : (
        <>
          <p>{t("Who is moving? The others stay on this device.")}</p>
          {people.map((each) => (
            <Button key={each.name} onTap={() => setName(each.name)}>
              <bdi>{nameOf(each.name)}</bdi>
            </Button>
          ))}
        </>
      )}
    </Dialog>
  );
}

/** Asks on the new device whether to take the seat, and then stores its token and notes. */
export function HandoverPage({ code, ...context }: TableContext & { code: string }) {
  const { game, connection, snapshot } = context;
  const [ask, refusal] = useAsking();
  const leave = (id = connection.id) => go(`/t/${id}`, { replaces: true });
  const arrive = async (token: string) => {
    const { id, notes } = await connection.call("claim_handover", { code, token });
    hold({ id, token, room: snapshot.room.id ?? connection.id });
    for (const [key, text] of Object.entries(notes))
      if (key.startsWith(tableKey(id))) writeStored(key, JSON.parse(text));
    leave(id);
  };
  const isSeated = peopleHere(snapshot.room).length > 0;
  return (
    <NarrowPage title={game.title}>
      <section class="panel">
        <h2 class="large">{t("Carry on here?")}</h2>
        <p>
          {isSeated
            ? t(`This device is in the room already. Open the link on the one that you are moving
          to.`)
            : t("Your seat moves to this device, and leaves the other.")}
        </p>
        <ErrorMessage message={refusal} />
        {!isSeated && (
          <Button primary onTap={() => ask(() => withNewToken(ARRIVING, code, arrive))}>
            {t("Move my seat here")}
          </Button>
        )}
        <Button onTap={() => leave()}>{isSeated ? t("Back to the table") : t("Only watch")}</Button>
      </section>
    </NarrowPage>
  );
}
