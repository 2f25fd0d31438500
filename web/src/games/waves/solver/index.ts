import type { Extra } from "../../../ui/table";
import { SolverPage } from "./SolverPage";

export const SOLVER_PAGES: Extra[] = [
  {
    id: "solver",
    title: "Solver",
    blurb: "Tap in the answers from your table. It finds a wrong one, and spoils nothing unasked.",
    Page: SolverPage,
  },
];
