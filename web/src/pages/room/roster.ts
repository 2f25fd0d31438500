/** Questions about the people in a room, from this device's point of view. */
import type { PersonView, RoomView, Snapshot } from "../../transport/calls.gen";

export function peopleHere(room: RoomView): PersonView[] {
  return room.people.filter((person) => person.is_here);
}

export function ownSeats(room: RoomView): number[] {
  return peopleHere(room).flatMap(({ seat }) => (seat === null ? [] : [seat]));
}

export function isHost(room: RoomView): boolean {
  return peopleHere(room).some((person) => person.is_host);
}

/** Returns why this device is needed at the table, if it is. */
export function tabAlertFor({ room, to_act }: Snapshot): string | null {
  if (room.next_table) return "Next game";
  const playing = room.people.filter((each) => !each.has_stand_in);
  const isDue = ownSeats({ ...room, people: playing }).some((seat) => to_act.includes(seat));
  return isDue ? "Your turn" : null;
}
