import type { Extra } from "../../../ui/table";

export const REFEREE_PAGES: Extra[] = [];
