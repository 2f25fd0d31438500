import type { Printable } from "../ui/print";
import { elements } from "./elements/pieces/printed";
import { spectrum } from "./spectrum/pieces/printed";

/**
 * The games that can be printed. This list is apart from `GAME_UIS`, so that the file which
 * `prismbox print` writes does not bundle the tables too.
 */
export const PRINTABLE: Printable[] = [elements, spectrum];
