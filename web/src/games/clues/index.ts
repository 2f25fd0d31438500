import type { GameUI } from "../../ui/table/types";
import { counted } from "../../ui/words";
import { narrate } from "./narration";
import { ReviewBoard } from "./ReviewBoard";
import { Picture, Rules } from "./Rules";
import { Table } from "./table/Table";
import type { CluesEvent, CluesView, Options } from "./types.gen";

export const clues: GameUI<CluesView, CluesEvent, Options> = {
  id: "clues",
  quick: { what: (rival) => `one game against three ${rival?.level} bots.`, minutes: 2 },
  score: { words: (right) => counted(right, "colour right", "colours right") },
  daily: { title: "Clues", emoji: (right) => [0, 1, 2, 3].map((at) => (at < right ? "🔺" : "⬜")) },
  lessonMinutes: 2,
  fullMatch: "Full match",
  Picture,
  Rules,
  Table,
  ReviewBoard,
  narrate,
  beats: (newEvents) => (newEvents.some((event) => event.type === "round") ? 1.5 : 1.1),
  isInterlude: (event) => event.type === "reveal",
};
