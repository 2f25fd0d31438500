import { t } from "../../locales";
import type { GameUI, Numbered } from "../../ui/table/types";
import { narrate } from "./narration";
import { ReviewBoard } from "./ReviewBoard";
import { Picture, Rules } from "./Rules";
import { Table } from "./table/Table";
import type { Options, SpectrumEvent, SpectrumView } from "./types.gen";

function beats([event]: Numbered<SpectrumEvent>[]): number {
  if (event?.type === "pass") return 0.3;
  return event?.type === "place" && event.collected.length ? 1.4 : 0.9;
}

const POINTS_AN_EMOJI = 100;

export const spectrum: GameUI<SpectrumView, SpectrumEvent, Options> = {
  id: "spectrum",
  quick: {
    what: (rival) =>
      t("[follows “Play now:”] one round against three {level, level} bots.", {
        level: rival?.level,
      }),
    minutes: 3,
  },
  daily: {
    title: t("[a game's title] Spectrum!"),
    emoji: (score) =>
      Array(Math.ceil(Math.abs(score) / POINTS_AN_EMOJI)).fill(score > 0 ? "🔷" : "🔻"),
  },
  lessonMinutes: 2,
  fullMatch: t("Full match"),
  designersOptions: [
    "group_size",
    "modifier_turn",
    "tiles",
    "stack",
    "starting_hand",
    "modifiers_each",
  ],
  Picture,
  Rules,
  Table,
  ReviewBoard,
  narrate,
  beats,
  isInterlude: (event) => event.type === "scored",
};
