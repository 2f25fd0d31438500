import type { Drawn } from "../../ui/table";
import { narrate, type WavesEvent } from "./narration";
import { Picture, Rules } from "./Rules";
import { Table } from "./Table";
import type { Options, WavesView } from "./view.gen";

export const waves: Drawn<WavesView, WavesEvent, Options> = {
  id: "waves",
  quick: { what: "one mine, on your own.", minutes: 10 },
  fullMatch: "Duel a bot",
  idleOptions: ({ players }) => (players > 1 ? [] : ["master"]),
  Picture,
  Rules,
  Table,
  narrate,
  beats: (fresh) => (fresh.some((event) => event.type === "built") ? 0.4 : 1),
};
