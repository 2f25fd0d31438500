import type { Drawn, Numbered } from "../../ui/table";
import { type ElementsEvent, narrate } from "./narration";
import { Opened } from "./Opened";
import { Picture, Rules } from "./Rules";
import { Table } from "./Table";
import type { ElementsView, Options } from "./view.gen";

function beats(fresh: Numbered<ElementsEvent>[], { combat, seat }: ElementsView): number {
  // Of a combat between others, a player waits only for the end.
  if (combat)
    return seat === null || seat === combat.attacker || seat === combat.defender ? 0.9 : 0;
  return fresh[0]?.type === "turn" ? 0.5 : 1.3;
}

export const elements: Drawn<ElementsView, ElementsEvent, Options> = {
  id: "elements",
  quick: {
    what: "three easy bots, and a closing turn for everyone, which is our addition.",
    minutes: 4,
  },
  lessonMinutes: 2,
  fullMatch: "Original rules",
  dealOptions: ["starting_hand"],
  Picture,
  Rules,
  Table,
  Opened,
  narrate,
  beats,
};
