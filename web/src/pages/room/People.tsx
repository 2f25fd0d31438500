import { useState } from "preact/hooks";
import { botWords } from "../../app/games";
import { t } from "../../locales";
import type { PersonView, RoomView } from "../../transport/calls.gen";
import { classes } from "../../ui/classes";
import { Button, Confirm } from "../../ui/controls";
import { Face } from "../../ui/table/Face";
import { levelOf } from "../../ui/table/Players";
import { nameOf } from "../../ui/words";
import type { TableContext } from "../table/TablePage";
import {
  type Action,
  type ChangeRoom,
  hostsActions,
  leaving,
  othersActions,
  ownActions,
  seatActions,
} from "./actions";
import { AnswerDialog, claimsToAnswer } from "./Claims";
import { RenameDialog } from "./RenameDialog";
import { isAway } from "./roster";

/** Lists every seat and guest, with buttons for what this device may do about each. */
export function People(context: TableContext & { changeRoom: ChangeRoom }) {
  const { game, snapshot } = context;
  const { room, seats } = snapshot;
  const [asked, setAsked] = useState<Action | null>(null);
  const [renaming, setRenaming] = useState<string | null>(null);
  const [answering, setAnswering] = useState<string | null>(null);
  const claimant = claimsToAnswer(room).find((each) => each.name === answering);
  const start = (action: Action) => (action.question ? setAsked(action) : action.act());
  const exit = leaving(context);

  const actionsFor = (person: PersonView) => {
    const { name, is_here } = person;
    const hasClaim = claimsToAnswer(room).includes(person);
    return [
      hasClaim && {
        words: t("[to be someone who is away] Answer the claim"),
        act: () => setAnswering(name),
      },
      is_here && { words: t("Change name"), act: () => setRenaming(name) },
      ...(is_here ? ownActions : othersActions)(context, person),
      ...hostsActions(context, person),
    ];
  };
  const row = (seat: number | null, person?: PersonView) => {
    const { name = null, kind = "" } = seat === null ? { name: person?.name } : (seats[seat] ?? {});
    const level = seat === null ? undefined : levelOf(seats[seat]);
    const facts = person
      ? factsOf(person, room)
      : level
        ? [botWords(kind)]
        : name
          ? [t("[a person, from the room] Has left")]
          : [];
    if (room.failed_bots.includes(seat ?? -1))
      facts.splice(
        0,
        1,
        t("[it crashed] {level, level, capital} bot failed", { level: kind }),
        t("{level, level, capital} bot is playing", { level: game.default_bot }),
      );
    const offers = [
      ...(seat !== null && person?.seat !== seat ? seatActions(context, seat) : []),
      ...(person ? actionsFor(person) : []),
    ];
    const actions = room.next_table ? [] : offers.filter((each) => each !== false);
    return (
      <Row
        key={seat ?? `guest ${name}`}
        {...{ seat, name, level, person, facts, actions }}
        onStart={start}
      />
    );
  };
  const ownerOf = (seat: number) =>
    room.people.find((each) => each.seat === seat || each.kept_seat === seat);
  const guests = room.people.filter((each) => each.seat === null && each.kept_seat === null);

  return (
    <>
      <ul class="people">
        {seats.map((_, seat) => row(seat, ownerOf(seat)))}
        {guests.map((person) => row(null, person))}
      </ul>
      {exit && <Button onTap={() => start(exit)}>{exit.words}</Button>}
      {asked?.question && (
        <Confirm {...asked.question} onYes={asked.act} onClose={() => setAsked(null)}>
          <p>{asked.question.text}</p>
        </Confirm>
      )}
      {renaming && <RenameDialog {...context} name={renaming} onClose={() => setRenaming(null)} />}
      {claimant && (
        <AnswerDialog {...context} claimant={claimant} onClose={() => setAnswering(null)} />
      )}
    </>
  );
}

function factsOf(person: PersonView, room: RoomView): string[] {
  const { name, seat, kept_seat, claims } = person;
  return [
    person.is_host && t("[of the room] Host"),
    name === room.acting_host && t("Host for now"),
    person.is_here
      ? t("This device")
      : person.connected
        ? t("[a person] Connected")
        : t("[a person who is not connected] Away"),
    seat === null && kept_seat === null && t("No seat"),
    person.has_stand_in && t("A bot is playing"),
    claims !== null && t("Says that they are {who, name}", { who: claims }),
  ].filter((fact) => fact !== false);
}

interface RowProps {
  seat: number | null;
  /** Of whoever has the seat. It is null for an empty one, even if that is kept for `person`. */
  name: string | null;
  level?: string;
  person?: PersonView;
  facts: string[];
  actions: Action[];
  onStart(action: Action): void;
}

function Row({ seat, name, level, person, facts, actions, onStart }: RowProps) {
  const number = (seat ?? 0) + 1;
  const shown = name === null ? null : nameOf(name);
  const awaited = person ? t("Waiting for {who, name}", { who: person.name }) : t("Empty seat");
  return (
    <li class={classes("person", { empty: name === null, absent: person && isAway(person) })}>
      {name === null ? (
        <span class="avatar" aria-hidden="true">
          {number}
        </span>
      ) : (
        <Face name={name} level={level} />
      )}
      <span class="person-name">
        <bdi>{shown ?? awaited}</bdi>
        <span class="note">{facts.join(" · ")}</span>
      </span>
      {actions.length > 0 && (
        <fieldset class="person-buttons" aria-label={shown ?? t("Seat {number}", { number })}>
          {actions.map((action) => (
            <Button key={action.words} kind="button small" onTap={() => onStart(action)}>
              {action.words}
            </Button>
          ))}
        </fieldset>
      )}
    </li>
  );
}
