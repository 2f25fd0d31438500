import type { Extra } from "../../../ui/table";

export const SOLVER_PAGES: Extra[] = [];
