import type { Drawn } from "../../ui/table";
import { narrate, type WavesEvent } from "./narration";
import { Opened } from "./Opened";
import { PUZZLE_PAGES } from "./puzzles";
import { Picture, Rules } from "./Rules";
import { REFEREE_PAGES } from "./referee";
import { SOLO_PAGES } from "./solo";
import { SOLVER_PAGES } from "./solver";
import { Table } from "./Table";
import type { Options, WavesView } from "./view.gen";

export const waves: Drawn<WavesView, WavesEvent, Options> = {
  id: "waves",
  quick: { what: "one mine, on your own.", minutes: 10 },
  lessonMinutes: 2,
  keys: [
    ["Arrows", "On a gem: move it"],
    ["T, F", "On a gem: turn it, flip it"],
    ["Delete", "On a gem: put it back in the tray"],
  ],
  fullMatch: "Duel a bot",
  extras: {
    heading: "More Waves, and help for owners of Orapa Mine",
    pages: [...REFEREE_PAGES, ...SOLVER_PAGES, ...SOLO_PAGES, ...PUZZLE_PAGES],
  },
  Picture,
  Rules,
  Table,
  Opened,
  narrate,
  beats: (fresh) => (fresh.some((event) => event.type === "built") ? 0.4 : 1),
};
