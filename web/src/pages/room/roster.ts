/** Questions about the people in a room, from this device's point of view. */

import { t } from "../../locales";
import type { PersonView, RoomView, Snapshot } from "../../transport/calls.gen";

export function peopleHere(room: RoomView): PersonView[] {
  return room.people.filter((person) => person.is_here);
}

export function ownSeats(room: RoomView): number[] {
  return peopleHere(room).flatMap(({ seat }) => (seat === null ? [] : [seat]));
}

export function isAway(person: PersonView): boolean {
  return !person.connected && !person.is_here;
}

/** Whether this device has the host's role, as its own or on loan. */
export function isHost(room: RoomView): boolean {
  return peopleHere(room).some(({ is_host, name }) => is_host || name === room.acting_host);
}

/** Returns who has the host's role, unless they are away. */
export function hostName(room: RoomView): string | undefined {
  return room.acting_host ?? room.people.find((each) => each.is_host && !isAway(each))?.name;
}

/** Whether this is one person's game, on their own or against bots. */
export function isSolo({ room, status }: Snapshot): boolean {
  return status !== "waiting" && room.people.length === 1 && peopleHere(room).length === 1;
}

/** Returns why this device is needed at the table, if it is. */
export function tabAlertFor({ room, to_act }: Snapshot): string | null {
  if (room.next_table) return t("Next game");
  const playing = room.people.filter((each) => !each.has_stand_in);
  const isDue = ownSeats({ ...room, people: playing }).some((seat) => to_act.includes(seat));
  return isDue ? t("Your turn") : null;
}
