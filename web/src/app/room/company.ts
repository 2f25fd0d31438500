import { useAsking } from "../asking";
import type { Connection } from "../connection";
import type { PersonView, RoomView } from "../server.gen";

/** The people on this device. */
export function here(room: RoomView): PersonView[] {
  return room.people.filter((person) => person.is_here);
}

export function ownSeats(room: RoomView): number[] {
  return here(room).flatMap(({ seat }) => (seat === null ? [] : [seat]));
}

export function isHost(room: RoomView): boolean {
  return here(room).some((person) => person.is_host);
}

/** Sends a change to the room. The socket brings its outcome, so only a refusal comes back. */
export function useErrand(connection: Connection, onRefusal: (message: string) => void) {
  const [ask] = useAsking(onRefusal);
  return (method: string, path: string, body?: unknown) =>
    ask(() => connection.change(method, path, body));
}

export type Errand = ReturnType<typeof useErrand>;
