/** The state of the form that sets up a table. */

import { useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { fullMatchOptions, type Game, type Options } from "../../app/games";
import type { LinkedOptions, PersonView, Snapshot } from "../../transport/calls.gen";
import { updateEntry } from "../../ui/history";
import { useStored } from "../../ui/storage";
import { HUMAN } from "../../ui/table/types";
import { peopleHere } from "../room/roster";

/** The form's kind of seat for another person who plays on this device. */
export const SHARER = "sharer";

export interface Form {
  seats: string[];
  /** The sharers' names, by seat. */
  names?: Record<number, string>;
  /** Only the options that the player set. The rest depend on who plays. */
  options: Options;
  /** Whether the rest take their recommended values, which depend on how many play. */
  isRecommended?: boolean;
  turnClock?: number;
}

export function isPerson({ kind }: { kind: string }): boolean {
  return kind === HUMAN || kind === SHARER;
}

/** Returns the options that suit these seats, such as the length of a match. */
export function preselectedFor(game: Game, seats: string[]): Options {
  const isAlone = !seats.slice(1).some((kind) => isPerson({ kind }));
  return { ...fullMatchOptions(game, seats.length), ...(isAlone ? game.alone : {}) };
}

/** Holds the stored form. One that was filled in is kept in the history entry instead. */
export function useForm(game: Game, filledIn?: Form): [Form, (now: Form) => void] {
  const blank = { seats: Array(game.players).fill(HUMAN), options: {} };
  const [stored, setStored] = useStored<Form>(`form.${game.id}`, blank, isValid);
  const [form, setForm] = useState<Form>(history.state?.form ?? filledIn);
  const change = (now: Form) => {
    setForm(now);
    updateEntry({ form: now });
  };
  const [shown, set] = filledIn ? [form, change] : [stored, setStored];
  return [IS_OFFLINE ? onOneDevice(shown) : shown, set];
}

function isValid({ seats, options }: Form): boolean {
  return seats.every((kind) => typeof kind === "string") && options.constructor === Object;
}

/** With no server, every friend shares this device. */
function onOneDevice(form: Form): Form {
  return { ...form, seats: form.seats.map((kind, at) => (at && kind === HUMAN ? SHARER : kind)) };
}

/** Returns the form that a link describes. It sets every option, so none is preselected. */
export function linkedForm({ options: { players, ...options }, bots }: LinkedOptions): Form {
  return { seats: [HUMAN, ...Array(Number(players) - 1).fill(bots ?? HUMAN)], options };
}

interface FormSeat {
  kind: string;
  name?: string | null;
}

const FRIEND: FormSeat = { kind: HUMAN };

/** Returns the seats that the room's next table needs. The player's own comes first. */
export function nextSeats({ room, seats, status }: Snapshot): FormSeat[] {
  const [own, ...sharers] = peopleHere(room);
  const asSharer = ({ name }: PersonView): FormSeat => ({ kind: SHARER, name });
  const present = room.people.filter((each) => each.connected && !each.is_here);
  if (status !== "waiting") {
    const people = [FRIEND, ...sharers.map(asSharer), ...present.map(() => FRIEND)];
    const bots = seats.filter((each) => !isPerson(each));
    return [...people, ...bots.slice(0, Math.max(seats.length - people.length, 0))];
  }
  // A waiting room's empty seats are for friends who are still to come.
  const seatOf = (person?: PersonView) => person?.seat ?? person?.kept_seat;
  const ownSeat = seatOf(own) ?? seats.findIndex(isPerson);
  const others = seats.flatMap(({ kind }, seat) => {
    const sharer = sharers.find((each) => seatOf(each) === seat);
    return seat === ownSeat ? [] : [sharer ? asSharer(sharer) : { kind }];
  });
  const isTaken = (seat: number) => room.people.some((each) => seatOf(each) === seat);
  const free = seats.filter((each, seat) => isPerson(each) && !isTaken(seat)).length;
  const watchers = present.filter((each) => seatOf(each) === null).length;
  const unseated = Math.max(watchers - free, 0);
  return [FRIEND, ...others, ...Array(unseated).fill(FRIEND)];
}

/** Fits the seats to a number that the game allows. It adds bots, or drops them before people. */
function fitToGame(formSeats: FormSeat[], game: Game, last: Game): FormSeat[] {
  const counts = game.player_counts.map(({ players }) => players);
  const count = counts.find((each) => each >= formSeats.length) ?? Math.max(...counts);
  const bots = formSeats.filter((each) => !isPerson(each));
  const spare = bots.slice(Math.max(bots.length - (formSeats.length - count), 0));
  const staying = formSeats.filter((each) => !spare.includes(each));
  const known = [HUMAN, SHARER, ...game.bots, ...game.custom_bots];
  return Array.from({ length: count }, (_, at) => {
    const formSeat = staying[at];
    if (formSeat && known.includes(formSeat.kind)) return formSeat;
    // Ladders differ, so a rung that this game lacks gives way to the next one down that it has.
    const levels = last.ladder.map(({ level }) => level);
    const below = levels.slice(0, levels.indexOf(formSeat?.kind ?? "") + 1);
    return { kind: below.findLast((level) => known.includes(level)) ?? game.default_bot };
  });
}

/** Fills in the form for a room's next table from its current one, which is of `last`. */
export function nextForm(game: Game, snapshot: Snapshot, last: Game): Form {
  const formSeats = fitToGame(nextSeats(snapshot), game, last);
  const seats = formSeats.map(({ kind }) => kind);
  const names = formSeats.flatMap(({ kind, name }, at) => (kind === SHARER ? [[at, name]] : []));
  return {
    seats,
    names: Object.fromEntries(names),
    options: game.id === snapshot.game ? chosenOptions(game, snapshot) : {},
    turnClock: snapshot.room.turn_clock,
  };
}

/** Returns the options that someone chose. The preselected ones should still follow who plays. */
function chosenOptions(game: Game, { options, seats }: Snapshot): Options {
  const bots = seats.filter((each) => !isPerson(each)).map(({ kind }) => kind);
  const people = Array(seats.length - bots.length).fill(HUMAN);
  const preselected = preselectedFor(game, [...people, ...bots]);
  return Object.fromEntries(
    game.options.flatMap(({ name, default: usual }) => {
      const value = options[name] ?? usual;
      return value === (preselected[name] ?? usual) ? [] : [[name, value]];
    }),
  );
}
