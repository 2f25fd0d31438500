import type { Drawn, Numbered } from "../../ui/table";
import { narrate, type SpectrumEvent } from "./narration";
import { Opened } from "./Opened";
import { Picture, Rules } from "./Rules";
import { Table } from "./Table";
import type { Options, SpectrumView } from "./view.gen";

function beats([event]: Numbered<SpectrumEvent>[]): number {
  if (event?.type === "pass") return 0.3;
  return event?.type === "place" && event.collected.length ? 1.4 : 0.9;
}

export const spectrum: Drawn<SpectrumView, SpectrumEvent, Options> = {
  id: "spectrum",
  quick: { what: "one round against three easy bots.", minutes: 3 },
  lessonMinutes: 2,
  fullMatch: "Full match",
  dealOptions: ["tiles", "stack", "starting_hand", "modifiers_each"],
  Picture,
  Rules,
  Table,
  Opened,
  narrate,
  beats,
  isInterlude: (event) => event.type === "scored",
};
