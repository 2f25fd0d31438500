import type { Extra } from "../../../ui/table";
import { PrintPage } from "./PrintPage";
import { PuzzlesPage } from "./PuzzlesPage";

export const PUZZLE_PAGES: Extra[] = [
  {
    id: "puzzles",
    title: "Puzzles",
    blurb: "The answers are given, and one mine fits them. Easy, medium or hard.",
    Page: PuzzlesPage,
  },
  {
    id: "print",
    title: "Print",
    blurb: "A solution sheet for the boxed game, or a page of puzzles. A4 or Letter.",
    Page: PrintPage,
  },
];
