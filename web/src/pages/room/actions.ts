/** What this device may do about each seat and person in the room. */
import { useRef } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { go } from "../../app/router";
import { t } from "../../locales";
import type { PersonView } from "../../transport/calls.gen";
import type { Connection, TableArgs, TableCall } from "../../transport/connection";
import { heldAt, leaveRoom, newToken } from "../../transport/seats";
import { HUMAN } from "../../ui/table/types";
import type { TableContext } from "../table/TablePage";
import { isAway, isHost, ownSeats, peopleHere } from "./roster";

/**
 * Returns a function that sends a change to the room. The outcome arrives as a snapshot, which may
 * come before the reply. So a later change waits its turn, and only a repeated one is dropped.
 */
export function useChangeRoom(connection: Connection, onRefusal: (message: string) => void) {
  const unanswered = useRef(new Map<string, Promise<unknown>>()).current;
  return <N extends TableCall>(name: N, args: TableArgs<N>, then?: () => void) => {
    // Each tap makes a new `key`.
    const change = JSON.stringify([name, { ...args, key: null }]);
    if (unanswered.has(change)) return;
    const answered = Promise.all(unanswered.values())
      .then(() => connection.change(name, args))
      .then(then)
      .catch((error: Error) => onRefusal(error.message))
      .finally(() => unanswered.delete(change));
    unanswered.set(change, answered);
  };
}

export type ChangeRoom = ReturnType<typeof useChangeRoom>;

export interface Action {
  words: string;
  act(): void;
  /** A confirmation, for a change that cannot be undone. */
  question?: { title: string; text: string; yes: string };
}

type Context = TableContext & { changeRoom: ChangeRoom };
type Offer = Action | false;

const UNRATED = {
  title: t("Play on without a rating?"),
  text: t("With a friend at the table, this game no longer counts for your rating."),
  yes: t("Give the seat"),
};

/** For a seat with no person in it. */
export function seatActions({ game, snapshot, changeRoom }: Context, seat: number): Offer[] {
  const { room, seats, status } = snapshot;
  if (status !== "waiting" || !room.may_fill) return [];
  const fill = (kind: string) => () => changeRoom("fill_seat", { seat, kind });
  const isEmpty = seats[seat]?.kind === HUMAN;
  const isKept = room.people.some((each) => each.kept_seat === seat);
  return [
    isEmpty && { words: t("Add a bot"), act: fill(game.default_bot) },
    (!isEmpty || isKept) && { words: t("Free the seat"), act: fill(HUMAN) },
  ];
}

/** For someone on this device. */
export function ownActions({ snapshot, changeRoom }: Context, person: PersonView): Offer[] {
  const { room, seats, status, origin } = snapshot;
  const { name, seat, kept_seat } = person;
  const isKept = (at: number) => room.people.some((each) => each.kept_seat === at);
  const hasFreeSeat = seats.some((each, at) => each.name === null && !isKept(at));
  const hasCompany = room.people.length > 1;
  const hasPlace = seat !== null || kept_seat !== null;
  const question = {
    title: t("Leave your seat?"),
    text: t("A bot takes the seat for the rest of this game. You can watch, and play in the next."),
    yes: t("[your seat] Leave it"),
  };
  return [
    seat === null &&
      ownSeats(room).length > 0 &&
      hasFreeSeat && { words: t("Take a seat"), act: () => changeRoom("seat_sharer", { name }) },
    // Anyone else who has no seat is offered one by the waiting room itself.
    person.is_host &&
      !ownSeats(room).length &&
      (hasFreeSeat || hasPlace) && {
        words: t("Take a seat"),
        act: () => changeRoom("sit_down", {}),
      },
    person.claims !== null && {
      words: t("Take the claim back"),
      act: () => changeRoom("claim_place", { name, place: null }),
    },
    !origin && standIn(status, person, changeRoom),
    hasCompany &&
      !origin &&
      hasPlace &&
      status !== "over" && {
        words: t("Leave the seat"),
        act: () => changeRoom("leave_seat", { name, key: newToken() }),
        question: status === "playing" ? question : undefined,
      },
    peopleHere(room).length > 1 && {
      words: t("Leave the room"),
      act: () => changeRoom("leave_room", { name }),
      question: leavingQuestion(
        t("Does {who, name} leave?", { who: name }),
        status === "playing" && hasPlace,
      ),
    },
  ];
}

/** For someone on another device. */
export function othersActions({ snapshot, changeRoom }: Context, person: PersonView): Offer[] {
  const { room, status } = snapshot;
  const { name, seat } = person;
  const here = peopleHere(room);
  const isOwner = here.some((each) => each.is_host);
  return [
    (isHost(room) || ownSeats(room).length > 0) &&
      !snapshot.origin &&
      standIn(status, person, changeRoom),
    isHost(room) &&
      isAway(person) &&
      status === "waiting" &&
      seat !== null && {
        words: t("Free the seat"),
        act: () => changeRoom("leave_seat", { name, key: newToken() }),
      },
    isOwner &&
      person.connected && {
        words: t("[give them the role] Make host"),
        act: () => changeRoom("set_host", { name }),
        question: {
          title: t("Make {who, name} the host?", { who: name }),
          text: t("They will manage the seats and the people. Only they can hand the role back."),
          yes: t("[give them the role] Make host"),
        },
      },
    isAway(person) &&
      here.length === 1 &&
      !isOwner &&
      here[0]?.claims !== name && {
        words: t("This is me"),
        act: () => changeRoom("claim_place", { place: name, key: newToken() }),
        question: {
          title: t("Are you {who, name}?", { who: name }),
          text: t(
            "If the host confirms it, you become {who, name} again, with the wins of both names.",
            { who: name },
          ),
          yes: t("Ask the host"),
        },
      },
  ];
}

/** For anyone, wherever they are. */
export function hostsActions(context: Context, person: PersonView): Offer[] {
  const { snapshot, changeRoom } = context;
  const { room, seats, status } = snapshot;
  const { name, seat } = person;
  if (!isHost(room)) return [];
  const mayBeSeated =
    seat === null && status === "playing" && (snapshot.origin?.kind ?? "rated") === "rated";
  const losesSeat = seat !== null && status === "playing";
  const then = IS_OFFLINE
    ? t("[one person] They leave this room.")
    : t("[one person] With the link they can still watch, and see no secret.");
  return [
    ...(mayBeSeated ? [...seats.keys()].map((at) => giving(context, person, at)) : []),
    !person.is_host &&
      !person.is_here && {
        words: t("[a person, from the room] Remove"),
        act: () => changeRoom("remove_person", { name, key: newToken() }),
        question: {
          title: t("Remove {who, name}?", { who: name }),
          text: losesSeat ? `${t("A bot takes their seat for good.")} ${then}` : then,
          yes: t("[a person, from the room] Remove"),
        },
      },
  ];
}

function giving({ snapshot, changeRoom }: Context, { name }: PersonView, seat: number): Offer {
  const owner = snapshot.room.people.find((each) => each.seat === seat);
  if (owner && !(owner.has_stand_in && isAway(owner))) return false;
  return {
    words: t("[to the person in this row] Give {owner, name}'s seat", {
      owner: snapshot.seats[seat]?.name,
    }),
    act: () => changeRoom("give_seat", { seat, name }),
    question: owner
      ? {
          title: t("Give {owner, name}'s seat away?", { owner: owner.name }),
          text: t(
            "[of a seat] {who, name} will see its secrets, and {owner, name} can only watch.",
            { who: name, owner: owner.name },
          ),
          yes: t("[the seat] Give it"),
        }
      : snapshot.origin
        ? UNRATED
        : undefined,
  };
}

function standIn(status: string, person: PersonView, changeRoom: ChangeRoom): Offer {
  const { seat, is_here, has_stand_in } = person;
  if (seat === null || status !== "playing" || !(has_stand_in || is_here || isAway(person)))
    return false;
  const back = is_here ? t("Take the seat back") : t("Give the seat back");
  return {
    words: has_stand_in ? back : t("Let a bot play"),
    act: () => changeRoom("set_stand_in", { seat, on: !has_stand_in }),
  };
}

/** Takes everyone on this device out of the room, if anyone would be left in it. */
export function leaving({ connection, snapshot, changeRoom }: Context): Offer {
  const { room, status, game } = snapshot;
  if (peopleHere(room).length !== 1 || room.people.length === 1) return false;
  // It is read now, since the table may turn the token away before the reply comes.
  const held = heldAt(connection.id);
  const forget = () => {
    if (held) leaveRoom(held, status === "over" ? game : undefined);
    go("/");
  };
  return {
    words: t("Leave the room"),
    act: () => changeRoom("leave_room", {}, forget),
    question: leavingQuestion(
      t("Leave the room?"),
      status === "playing" && ownSeats(room).length > 0,
    ),
  };
}

function leavingQuestion(title: string, hasSeat: boolean): Action["question"] {
  const seatGoes = t("A bot takes the seat for the rest of this game.");
  const text = t("Whoever leaves and comes in again is a newcomer, with no wins.");
  return { title, text: hasSeat ? `${seatGoes} ${text}` : text, yes: t("[the room] Leave") };
}
