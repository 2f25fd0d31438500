/** The form for a room's next table starts from the present one. */
import { type Form, isPerson, preselectedFor, SHARER } from "../form/state";
import { type Game, HUMAN } from "../games";
import type { PersonView, Snapshot } from "../server.gen";
import { here } from "./company";

interface Place {
  kind: string;
  name?: string | null;
}

const FRIEND: Place = { kind: HUMAN };

/** The player's own comes first. */
export function placesAfter({ room, seats, status }: Snapshot): Place[] {
  const [own, ...sharers] = here(room);
  const asSharer = ({ name }: PersonView): Place => ({ kind: SHARER, name });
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

/** Bots are the first to go if there are too many, and are added if there are too few. */
function fitted(places: Place[], game: Game): Place[] {
  const counts = game.parties.map(({ players }) => players);
  const count = counts.find((each) => each >= places.length) ?? Math.max(...counts);
  const bots = places.filter((each) => !isPerson(each));
  const spare = bots.slice(Math.max(bots.length - (places.length - count), 0));
  const staying = places.filter((each) => !spare.includes(each));
  const known = [HUMAN, SHARER, ...game.bots, ...game.own_bots];
  return Array.from({ length: count }, (_, at) => {
    const place = staying[at];
    return place && known.includes(place.kind) ? place : { kind: game.default_bot };
  });
}

export function nextForm(game: Game, snapshot: Snapshot): Form {
  const places = fitted(placesAfter(snapshot), game);
  const seats = places.map(({ kind }) => kind);
  const names = places.flatMap(({ kind, name }, at) => (kind === SHARER ? [[at, name]] : []));
  return {
    seats,
    names: Object.fromEntries(names),
    options: game.id === snapshot.game ? chosenOptions(game, snapshot) : {},
    turnClock: snapshot.room.turn_clock,
  };
}

/** Not those that the form preselected, which should go on following who plays. */
function chosenOptions(game: Game, { options, seats }: Snapshot): Form["options"] {
  const bots = seats.filter((each) => !isPerson(each)).map(({ kind }) => kind);
  const people = Array(seats.length - bots.length).fill(HUMAN);
  const preselected = preselectedFor(game, [...people, ...bots]);
  return Object.fromEntries(
    game.options.flatMap(({ name, default: plain }) => {
      const value = options[name] ?? plain;
      return value === (preselected[name] ?? plain) ? [] : [[name, value]];
    }),
  );
}
