import { t } from "../../locales";
import type { GameUI, Numbered } from "../../ui/table/types";
import { narrate } from "./narration";
import { ReviewBoard } from "./ReviewBoard";
import { Picture, Rules } from "./Rules";
import { Table } from "./table/Table";
import type { ElementsEvent, ElementsView, Options } from "./types.gen";

function beats(newEvents: Numbered<ElementsEvent>[], { combat, seat }: ElementsView): number {
  // A player who is not in a combat waits only for its end.
  if (combat)
    return seat === null || seat === combat.attacker || seat === combat.defender ? 0.9 : 0;
  return newEvents[0]?.type === "turn" ? 0.5 : 1.3;
}

export const elements: GameUI<ElementsView, ElementsEvent, Options> = {
  id: "elements",
  quick: {
    what: (rival) =>
      t(
        `[follows “Play now:”] three {level, level} bots, and a closing turn for everyone, which is
        our addition.`,
        { level: rival?.level },
      ),
    minutes: 4,
  },
  daily: {
    title: t("[a game's title] Elements"),
    emoji: (score) => Array(Math.abs(score)).fill(score > 0 ? "⚪" : "⚫"),
  },
  lessonMinutes: 2,
  fullMatch: t("Original rules"),
  designersOptions: ["price", "purge_cost", "purge_draw", "defending_hand", "starting_hand"],
  Picture,
  Rules,
  Table,
  ReviewBoard,
  narrate,
  beats,
};
