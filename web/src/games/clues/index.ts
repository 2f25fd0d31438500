import { t } from "../../locales";
import type { GameUI } from "../../ui/table/types";
import { narrate } from "./narration";
import { ReviewBoard } from "./ReviewBoard";
import { Picture, Rules } from "./Rules";
import { Table } from "./table/Table";
import type { CluesEvent, CluesView, Options } from "./types.gen";

export const clues: GameUI<CluesView, CluesEvent, Options> = {
  id: "clues",
  quick: {
    what: (rival) =>
      t("[follows “Play now:”] one game against three {level, level} bots.", {
        level: rival?.level,
      }),
    minutes: 2,
  },
  score: {
    words: (right) => t("{right, plural, one {# colour right} other {# colours right}}", { right }),
  },
  daily: {
    title: t("[short for the title Colorful Clues] Clues"),
    emoji: (right) => [0, 1, 2, 3].map((at) => (at < right ? "🔺" : "⬜")),
  },
  lessonMinutes: 2,
  fullMatch: t("Full match"),
  Picture,
  Rules,
  Table,
  ReviewBoard,
  narrate,
  beats: (newEvents) => (newEvents.some((event) => event.type === "round") ? 1.5 : 1.1),
  isInterlude: (event) => event.type === "reveal",
};
