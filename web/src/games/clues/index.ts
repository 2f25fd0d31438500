import type { Drawn } from "../../ui/table";
import { type CluesEvent, narrate } from "./narration";
import { Opened } from "./Opened";
import { Picture, Rules } from "./Rules";
import { Table } from "./Table";
import type { CluesView, Options } from "./view.gen";

export const clues: Drawn<CluesView, CluesEvent, Options> = {
  id: "clues",
  quick: { what: "one game against three easy bots.", minutes: 2 },
  lessonMinutes: 2,
  fullMatch: "Full match",
  Picture,
  Rules,
  Table,
  Opened,
  narrate,
  beats: (fresh) => (fresh.some((event) => event.type === "round") ? 1.5 : 1.1),
  isInterlude: (event) => event.type === "reveal",
};
