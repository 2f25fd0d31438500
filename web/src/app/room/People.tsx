import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Confirm } from "../../ui/Dialog";
import { isolated } from "../../ui/words";
import type { Sitting } from "../connection";
import { botWords, HUMAN } from "../games";
import type { PersonView, Snapshot } from "../server.gen";
import { newToken } from "../tokens";
import { type Errand, isHost, ownSeats } from "./company";

/** What is asked before a deed that cannot be undone. */
interface Question {
  title: string;
  text: string;
  yes: string;
  onYes(): void;
}

type Deed = [words: string, act: () => void];

/** Every seat and every guest, with what this device may do about each. */
export function People({ game, connection, errand }: Sitting & { errand: Errand }) {
  const snapshot = connection.latest as Snapshot;
  const { room, seats, status } = snapshot;
  const [asked, setAsked] = useState<Question | null>(null);
  const sitterAt = (seat: number) => room.people.find((each) => each.seat === seat);
  const byBots = [...seats.keys()].filter((seat) => {
    const owner = sitterAt(seat);
    return !owner || (owner.has_stand_in && !owner.connected);
  });
  const awaitedAt = (seat: number) => room.people.find((each) => each.kept_seat === seat);
  const guests = room.people.filter((each) => each.seat === null && each.kept_seat === null);
  const hasFreeSeat = seats.some(({ name }, seat) => name === null && !awaitedAt(seat));
  const give = ({ name }: PersonView, seat: number) => {
    const owner = sitterAt(seat);
    const onYes = () => errand("PUT", `/seats/${seat}/person`, { name });
    if (!owner) return onYes();
    const text = `${isolated(name)} will see its secrets, and ${isolated(owner.name)} can only watch.`;
    setAsked({ title: `Give ${isolated(owner.name)}'s seat away?`, text, yes: "Give it", onYes });
  };
  const remove = ({ name, seat }: PersonView) =>
    setAsked({
      title: `Remove ${isolated(name)}?`,
      text: `${seat !== null && status === "playing" ? "A bot takes their seat for good. " : ""}With the link they can still watch, and see no secret.`,
      yes: "Remove",
      onYes: () => errand("POST", "/removals", { name, key: newToken() }),
    });

  const botFacts = (kind: string, seat: number) =>
    room.failed_bots.includes(seat)
      ? [`${botWords(kind)} failed`, `${botWords(game.default_bot)} is playing`]
      : [botWords(kind)];

  const deedsFor = (person: PersonView | undefined, seat: number | null): Deed[] => {
    const deeds: Deed[] = [];
    const fill = (kind: string) => () => errand("PUT", `/seats/${seat}`, { kind });
    if (room.sequel) return deeds;
    if (!person && seat !== null && status === "waiting" && room.may_fill) {
      const isEmpty = seats[seat]?.kind === HUMAN;
      if (isEmpty) deeds.push(["Add a bot", fill(game.default_bot)]);
      if (!isEmpty || awaitedAt(seat)) deeds.push(["Free the seat", fill(HUMAN)]);
    }
    if (!person) return deeds;
    if (person.is_here && seat === null && ownSeats(room).length && hasFreeSeat)
      deeds.push(["Take a seat", () => errand("POST", "/sit-sharer", { name: person.name })]);
    const maySwitch = person.is_here || isHost(room) || ownSeats(room).length > 0;
    if (seat !== null && status === "playing" && maySwitch) {
      const on = !person.has_stand_in;
      const words = on ? "Let a bot play" : `${person.is_here ? "Take" : "Give"} the seat back`;
      if (!on || person.is_here || !person.connected)
        deeds.push([words, () => errand("PUT", `/seats/${seat}/stand-in`, { on })]);
    }
    for (const at of isHost(room) && seat === null && status === "playing" ? byBots : []) {
      deeds.push([`Give ${isolated(seats[at]?.name ?? "")}'s seat`, () => give(person, at)]);
    }
    if (isHost(room) && !person.is_host) deeds.push(["Remove", () => remove(person)]);
    return deeds;
  };

  return (
    <>
      <ul class="sitters">
        {seats.map(({ name, kind }, seat) => (
          <Row
            key={seat}
            sign={String(seat + 1)}
            name={name}
            awaited={awaitedAt(seat)?.name}
            facts={kind === HUMAN ? factsOf(sitterAt(seat)) : botFacts(kind, seat)}
            deeds={deedsFor(sitterAt(seat), seat)}
          />
        ))}
        {guests.map((person) => (
          <Row
            key={person.name}
            sign="·"
            name={person.name}
            facts={factsOf(person)}
            deeds={deedsFor(person, null)}
          />
        ))}
      </ul>
      {asked && (
        <Confirm {...asked} onClose={() => setAsked(null)}>
          <p>{asked.text}</p>
        </Confirm>
      )}
    </>
  );
}

function factsOf(person?: PersonView): string[] {
  if (!person) return [];
  const presence = person.is_here ? "This device" : person.connected ? "Connected" : "Away";
  return [
    person.is_host && "Host",
    presence,
    person.seat === null && "No seat",
    person.has_stand_in && "A bot is playing",
  ].filter((fact) => fact !== false);
}

interface RowProps {
  sign: string;
  name: string | null;
  awaited?: string;
  facts: string[];
  deeds: Deed[];
}

function Row({ sign, name, awaited, facts, deeds }: RowProps) {
  return (
    <li class={classes("sitter", { empty: name === null, absent: facts.includes("Away") })}>
      <span class="avatar" aria-hidden="true">
        {sign}
      </span>
      <span class="sitter-name">
        <bdi>{name ?? (awaited ? `Waiting for ${isolated(awaited)}` : "Empty seat")}</bdi>
        <span class="note">{facts.join(" · ")}</span>
      </span>
      {deeds.length > 0 && (
        <fieldset class="deeds" aria-label={name ?? `Seat ${sign}`}>
          {deeds.map(([words, act]) => (
            <Button key={words} kind="button small" onTap={act}>
              {words}
            </Button>
          ))}
        </fieldset>
      )}
    </li>
  );
}
