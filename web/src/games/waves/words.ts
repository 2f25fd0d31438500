import { t } from "../../locales";

const NAMED_BY_COLOUR = ["red", "yellow", "blue", "white"];

/** Returns the value for a message's `{piece, gem}`, from a piece's id or a gem's colour. */
export function gemKey(piece: string): string {
  return NAMED_BY_COLOUR.includes(piece) ? `${piece} gem` : piece.replace("-", " ");
}

/** Returns a piece's name as a label. */
export function gemName(piece: string): string {
  return t("{gem, gem}", { gem: gemKey(piece) });
}
