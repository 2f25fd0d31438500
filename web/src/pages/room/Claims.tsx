/** A friend who comes back on another device asks for their place, and the host confirms it. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ErrorMessage } from "../../app/Page";
import { t } from "../../locales";
import type { PersonView, RoomView } from "../../transport/calls.gen";
import { useAsking } from "../../transport/hooks";
import { enter, newToken } from "../../transport/seats";
import { Button, Dialog } from "../../ui/controls";
import { useScopedState } from "../../ui/hooks";
import type { TableContext } from "../table/TablePage";
import { Notice } from "./RoomNotice";
import { hostName, isAway, isHost, peopleHere } from "./roster";

/** Returns the people whose claims this device may answer. */
export function claimsToAnswer(room: RoomView): PersonView[] {
  const isOpen = ({ claims }: PersonView) =>
    room.people.some((owner) => owner.name === claims && isAway(owner));
  const mayAnswer = (claimant: PersonView) => !claimant.is_here || claimant.is_host;
  return isHost(room) && !room.next_table ? room.people.filter(isOpen).filter(mayAnswer) : [];
}

/** Says what has become of this device's own claim, while it is open. */
export function ownClaimWords(room: RoomView): string | null {
  const owner = peopleHere(room).find((each) => each.claims)?.claims;
  if (!owner) return null;
  if (room.people.some((each) => each.name === owner && !isAway(each)))
    return t("{owner, name} is connected, so the place stays theirs.", { owner });
  const host = hostName(room);
  return host && !isHost(room)
    ? t("You have asked for {owner, name}'s place. {host, name} has to confirm it.", {
        owner,
        host,
      })
    : t("You have asked for {owner, name}'s place. Another player has to come and confirm it.", {
        owner,
      });
}

/** Offers a newcomer the places of those who are away. */
export function ComingBack({ connection, snapshot, onToken }: TableContext) {
  const [ask, refusal] = useAsking();
  const { people } = snapshot.room;
  // Someone who has the room to themselves has nobody to confirm their claim.
  const away = people.length > 1 ? people.filter(isAway) : [];
  const claim = async (place: string) => {
    const token = await enter(connection, "join_as_guest", place);
    await connection.change("claim_place", { place, key: newToken() }, token).finally(onToken);
  };
  if (!away.length) return null;
  return (
    <fieldset class="coming-back">
      <legend class="note">{t("Were you here before, on another device?")}</legend>
      {away.map(({ name }) => (
        <Button key={name} kind="button small" onTap={() => ask(() => claim(name))}>
          {t("I am {who, name}", { who: name })}
        </Button>
      ))}
      <ErrorMessage message={refusal} />
    </fieldset>
  );
}

interface AnswerProps extends TableContext {
  claimant: PersonView;
  onClose(): void;
}

export function AnswerDialog({ connection, claimant, onClose }: AnswerProps) {
  const [ask, refusal] = useAsking();
  const { name, claims: owner } = claimant;
  const answer = (is_granted: boolean) => () =>
    ask(async () => {
      const args = { name, place: owner ?? "", is_granted, key: newToken() };
      await connection.change("answer_claim", args);
      onClose();
    });
  return (
    <Dialog title={t("Is this {owner, name}?", { owner })} onClose={onClose}>
      <p>
        {t(
          `{who, name} says that they are {owner, name}, on another device. If so, they get
          {owner, name}'s place and wins, and the old device loses them. Everyone's log will say so.`,
          { who: name, owner },
        )}
      </p>
      <p class="note">
        {t("[one person] They may see that seat's secrets, so ask your friend first.")}
      </p>
      <ErrorMessage message={refusal} />
      <div class="actions">
        <Button onTap={answer(false)}>{t("No")}</Button>
        <Button primary onTap={answer(true)}>
          {t("Yes, it is {owner, name}", { owner })}
        </Button>
      </div>
    </Dialog>
  );
}

/** Calls the host to a claim, offers one to a "Tia 2", and tells a claimant of a refusal. */
export function ClaimNotice(context: TableContext) {
  const { connection, snapshot } = context;
  const { room } = snapshot;
  const [own] = peopleHere(room);
  const [claimant] = claimsToAnswer(room);
  const claim = claimant && `${claimant.name}\n${claimant.claims}`;
  const [isAnswering, setAnswering] = useScopedState<boolean>(claim);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [ask] = useAsking(setRefusal);
  const asked = useRef<string | null>(null);
  useLayoutEffect(() => {
    const place = own?.claims ?? null;
    const hasFailed = !place && asked.current && asked.current !== own?.name;
    setRefusal(
      hasFailed
        ? t("Your claim to {owner, name}'s place was not granted.", { owner: asked.current })
        : null,
    );
    asked.current = place;
  }, [own?.claims]);

  if (claimant && isAnswering)
    return <AnswerDialog {...context} claimant={claimant} onClose={() => setAnswering(false)} />;
  if (claimant) {
    const words = t("Is {owner, name} back? Answer a claim", { owner: claimant.claims });
    return <Notice key={claim} words={words} onTap={() => setAnswering(true)} />;
  }
  if (refusal) return <Notice key={refusal} words={refusal} />;
  const twin = room.people.find((each) => isAway(each) && isNumbered(own?.name, each.name));
  // Two friends may have one name, so it interrupts nobody who is playing.
  const isPlaying = snapshot.status === "playing" && own?.seat !== null;
  if (!twin || isPlaying || own?.claims || room.next_table) return null;
  const args = { name: own?.name, place: twin.name, key: newToken() };
  return (
    <Notice
      key={twin.name}
      words={t("Are you {owner, name}? Ask for that place", { owner: twin.name })}
      onTap={() => ask(() => connection.change("claim_place", args))}
    />
  );
}

/** Whether this is the name that a second `other` is given, such as "Tia 2". */
function isNumbered(name: string | undefined, other: string): boolean {
  return /^(.*) \d+$/.exec(name ?? "")?.[1]?.toLowerCase() === other.toLowerCase();
}
