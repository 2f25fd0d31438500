import type { Drawn } from "../../ui/table";
import { narrate, type WavesEvent } from "./narration";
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
  fullMatch: "Duel a bot",
  idleOptions: ({ players }) => (players > 1 ? [] : ["master"]),
  extras: {
    heading: "More Waves, and help for owners of Orapa Mine",
    pages: [...REFEREE_PAGES, ...SOLVER_PAGES, ...SOLO_PAGES, ...PUZZLE_PAGES],
  },
  Picture,
  Rules,
  Table,
  narrate,
  beats: (fresh) => (fresh.some((event) => event.type === "built") ? 0.4 : 1),
};
