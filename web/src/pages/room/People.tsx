import { useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { botWords } from "../../app/games";
import type { PersonView } from "../../transport/calls.gen";
import type { Connection, TableArgs, TableCall } from "../../transport/connection";
import { useAsking } from "../../transport/hooks";
import { newToken } from "../../transport/seats";
import { classes } from "../../ui/classes";
import { Button, Confirm } from "../../ui/controls";
import { HUMAN } from "../../ui/table/types";
import { isolated } from "../../ui/words";
import type { TableContext } from "../table/TablePage";
import { isHost, ownSeats } from "./roster";

/** Returns a function that sends a change to the room. The outcome arrives as a snapshot. */
export function useChangeRoom(connection: Connection, onRefusal: (message: string) => void) {
  const [ask] = useAsking(onRefusal);
  return <N extends TableCall>(name: N, args: TableArgs<N>) =>
    ask(() => connection.change(name, args));
}

export type ChangeRoom = ReturnType<typeof useChangeRoom>;

/** A confirmation, for a change that cannot be undone. */
interface Question {
  title: string;
  text: string;
  yes: string;
  onYes(): void;
}

type RowButton = [words: string, act: () => void];

/** Lists every seat and guest, with buttons for what this device may do about each. */
export function People({ changeRoom, ...context }: TableContext & { changeRoom: ChangeRoom }) {
  const { game, snapshot } = context;
  const { room, seats, status } = snapshot;
  const [question, setQuestion] = useState<Question | null>(null);
  const personAt = (seat: number) => room.people.find((each) => each.seat === seat);
  const botSeats = [...seats.keys()].filter((seat) => {
    const owner = personAt(seat);
    return !owner || (owner.has_stand_in && !owner.connected);
  });
  const awaitedAt = (seat: number) => room.people.find((each) => each.kept_seat === seat);
  const guests = room.people.filter((each) => each.seat === null && each.kept_seat === null);
  const hasFreeSeat = seats.some(({ name }, seat) => name === null && !awaitedAt(seat));
  const give = ({ name }: PersonView, seat: number) => {
    const owner = personAt(seat);
    const onYes = () => changeRoom("give_seat", { seat, name });
    if (!owner) return onYes();
    setQuestion({
      title: `Give ${isolated(owner.name)}'s seat away?`,
      text: `${isolated(name)} will see its secrets, and ${isolated(owner.name)} can only watch.`,
      yes: "Give it",
      onYes,
    });
  };
  const remove = ({ name, seat }: PersonView) =>
    setQuestion({
      title: `Remove ${isolated(name)}?`,
      text: `${seat !== null && status === "playing" ? "A bot takes their seat for good. " : ""}${IS_OFFLINE ? "They leave this room." : "With the link they can still watch, and see no secret."}`,
      yes: "Remove",
      onYes: () => changeRoom("remove_person", { name, key: newToken() }),
    });

  const botFacts = (kind: string, seat: number) =>
    room.failed_bots.includes(seat)
      ? [`${botWords(kind)} failed`, `${botWords(game.default_bot)} is playing`]
      : [botWords(kind)];

  const buttonsFor = (person: PersonView | undefined, seat: number | null): RowButton[] => {
    const buttons: RowButton[] = [];
    if (room.next_table) return buttons;
    if (!person && seat !== null && status === "waiting" && room.may_fill) {
      const fill = (kind: string) => () => changeRoom("fill_seat", { seat, kind });
      const isEmpty = seats[seat]?.kind === HUMAN;
      if (isEmpty) buttons.push(["Add a bot", fill(game.default_bot)]);
      if (!isEmpty || awaitedAt(seat)) buttons.push(["Free the seat", fill(HUMAN)]);
    }
    if (!person) return buttons;
    if (person.is_here && seat === null && ownSeats(room).length && hasFreeSeat)
      buttons.push(["Take a seat", () => changeRoom("seat_sharer", { name: person.name })]);
    const maySwitch = person.is_here || isHost(room) || ownSeats(room).length > 0;
    if (seat !== null && status === "playing" && maySwitch) {
      const on = !person.has_stand_in;
      const words = on ? "Let a bot play" : `${person.is_here ? "Take" : "Give"} the seat back`;
      if (!on || person.is_here || !person.connected)
        buttons.push([words, () => changeRoom("set_stand_in", { seat, on })]);
    }
    for (const at of isHost(room) && seat === null && status === "playing" ? botSeats : []) {
      buttons.push([`Give ${isolated(seats[at]?.name ?? "")}'s seat`, () => give(person, at)]);
    }
    if (isHost(room) && !person.is_host) buttons.push(["Remove", () => remove(person)]);
    return buttons;
  };

  return (
    <>
      <ul class="people">
        {seats.map(({ name, kind }, seat) => (
          <Row
            key={seat}
            avatar={String(seat + 1)}
            name={name}
            awaited={awaitedAt(seat)?.name}
            facts={kind === HUMAN ? factsOf(personAt(seat)) : botFacts(kind, seat)}
            buttons={buttonsFor(personAt(seat), seat)}
          />
        ))}
        {guests.map((person) => (
          <Row
            key={person.name}
            avatar="·"
            name={person.name}
            facts={factsOf(person)}
            buttons={buttonsFor(person, null)}
          />
        ))}
      </ul>
      {question && (
        <Confirm {...question} onClose={() => setQuestion(null)}>
          <p>{question.text}</p>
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
  avatar: string;
  name: string | null;
  awaited?: string;
  facts: string[];
  buttons: RowButton[];
}

function Row({ avatar, name, awaited, facts, buttons }: RowProps) {
  return (
    <li class={classes("person", { empty: name === null, absent: facts.includes("Away") })}>
      <span class="avatar" aria-hidden="true">
        {avatar}
      </span>
      <span class="person-name">
        <bdi>{name ?? (awaited ? `Waiting for ${isolated(awaited)}` : "Empty seat")}</bdi>
        <span class="note">{facts.join(" · ")}</span>
      </span>
      {buttons.length > 0 && (
        <fieldset class="person-buttons" aria-label={name ?? `Seat ${avatar}`}>
          {buttons.map(([words, act]) => (
            <Button key={words} kind="button small" onTap={act}>
              {words}
            </Button>
          ))}
        </fieldset>
      )}
    </li>
  );
}
