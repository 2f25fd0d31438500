import type { Extra } from "../../../ui/table";

export const PUZZLE_PAGES: Extra[] = [];
