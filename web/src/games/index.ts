import type { Drawn } from "../ui/table";
import { clues } from "./clues";
import { elements } from "./elements";
import { spectrum } from "./spectrum";
import { waves } from "./waves";

/** In the order of the home page. */
export const DRAWN: Drawn[] = [waves, clues, elements, spectrum];
