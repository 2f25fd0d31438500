/** A tab that is in the background shows, in its title and its icon, that it is wanted. */
import { useEffect } from "preact/hooks";
import { ownSeats } from "./room/company";
import type { Snapshot } from "./server.gen";

let title = "prismbox";
let call: string | null = null;

function show(): void {
  const isCalling = call !== null && document.hidden;
  document.title = isCalling ? `● ${call} · ${title}` : title;
  const icon = document.querySelector("link[rel=icon]");
  const file = `/page/${isCalling ? "icon-turn" : "icon"}.svg`;
  if (icon?.getAttribute("href") !== file) icon?.setAttribute("href", file);
}
document.addEventListener("visibilitychange", show);

export function setTitle(now: string): void {
  title = now;
  show();
}

export function useCall(snapshot: Snapshot | undefined): void {
  const wanted = snapshot ? callOf(snapshot) : null;
  useEffect(() => {
    call = wanted;
    show();
    return () => {
      call = null;
      show();
    };
  }, [wanted]);
}

function callOf({ room, to_act }: Snapshot): string | null {
  if (room.sequel) return "Next game";
  const playing = room.people.filter((each) => !each.has_stand_in);
  const isDue = ownSeats({ ...room, people: playing }).some((seat) => to_act.includes(seat));
  return isDue ? "Your turn" : null;
}
