/** Combats read from the log, so that one stays on the stage after the view has let it go. */
import type { Numbered } from "../../ui/table";
import type { ElementsEvent } from "./narration";
import type { Laid } from "./view.gen";

export interface Fight {
  attacker: number;
  defender: number;
  laid: Laid[];
  events: Numbered<ElementsEvent>[];
  end?: ElementsEvent;
}

const ENDINGS = ["withdraw", "block", "take", "only blacks"];

export function fightsIn(events: Numbered<ElementsEvent>[]): Fight[] {
  const fights: Fight[] = [];
  let fight: Fight | null = null;
  for (const event of events) {
    if (event.type === "attack") {
      fight = { attacker: event.seat, defender: event.defender, laid: [], events: [] };
      fights.push(fight);
    }
    if (!fight || !("seat" in event) || event.type === "turn") {
      fight = null;
      continue;
    }
    fight.events.push(event);
    if (event.type === "counter" || event.type === "block")
      fight.laid.push({ seat: event.seat, card: "black" });
    if (event.type === "lay" || event.type === "trump" || event.type === "counter") {
      fight.laid.push({ seat: event.seat, card: event.card });
    }
    if (ENDINGS.includes(event.type)) fight.end ??= event;
  }
  return fights;
}
