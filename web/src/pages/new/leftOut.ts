/** Says who in the room gets no seat at its next table. `tables/rooms/plans.py` seats the rest. */

import { t } from "../../locales";
import type { PersonView, Snapshot } from "../../transport/calls.gen";
import { HUMAN } from "../../ui/table/types";
import { peopleHere } from "../room/roster";
import { type Form, SHARER } from "./form";

/** In a rematch, guests replace bots, and people who have left. */
export function leftOutOfRematch({ room, seats }: Snapshot): PersonView[] {
  const guests = room.people.filter(({ seat, connected }) => seat === null && connected);
  const spare = seats.length - room.people.filter(({ seat }) => seat !== null).length;
  return guests.filter((each) => !each.is_here).slice(spare);
}

export function leftOutWords({ room, status }: Snapshot, { seats, names = {} }: Form): string[] {
  const who = (people: PersonView[]) => people.map(({ name }) => name);
  const others = room.people.filter((each) => !each.is_here);
  const hadSeat = (each: PersonView) => (each.seat ?? each.kept_seat) !== null;
  const isThere = (each: PersonView) => each.connected || status === "waiting";
  const groups = [
    others.filter((each) => hadSeat(each) && isThere(each)),
    others.filter((each) => !hadSeat(each) && each.connected),
    others.filter((each) => hadSeat(each) && !isThere(each)),
  ];
  let free = seats.slice(1).filter((kind) => kind === HUMAN).length;
  // Seats are kept for each group in turn, while the whole of it fits.
  while (groups[0] && groups[0].length <= free) free -= groups.shift()?.length ?? 0;
  const rivals = (free && groups.shift()) || [];
  const sharing = seats.flatMap((kind, at) => (kind === SHARER ? [names[at]] : []));
  const sharers = peopleHere(room)
    .slice(1)
    .filter(({ name }) => !sharing.includes(name));
  const left = [...sharers, ...groups.flat()];
  const away = left.filter((each) => !each.is_here && !each.connected);
  const present = left.filter((each) => !away.includes(each));
  return [
    rivals.length > 0 &&
      t(
        `[two or more people] {who, name} have {free, plural, one {# seat} other {# seats}} between
        them: the first to come sit down.`,
        { who: who(rivals), free },
      ),
    present.length > 0 && t("Left out, with no seat: {who, name}.", { who: who(present) }),
    away.length > 0 && t("Left out, and away just now: {who, name}.", { who: who(away) }),
  ].filter((words) => words !== false);
}
