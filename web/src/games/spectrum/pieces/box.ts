/** Which tiles and modifiers a table has, and how to list them. */
import { type Box, boxIn } from "../../../ui/box";
import type { Count } from "../../../ui/print";
import { capital, formatNumber } from "../../../ui/words";
import { BOXES, type Options } from "../types.gen";
import { changesValue, isFactor, isSummand, modifierOf } from "./modifiers";
import { faceOf } from "./tiles";

export function boxOf({ components, tiles }: Options): Box {
  return boxIn(components || BOXES[tiles] || BOXES.default || "");
}

/** Returns words such as "1 each of 10, 20; 3 of 50". */
function describeCounts(kinds: string[], box: Box): string {
  const [first = ""] = kinds;
  const named = !changesValue(first) && modifierOf(first);
  if (named) return named.effect;
  const face = (piece: string) => modifierOf(piece)?.sign ?? formatNumber(faceOf(piece).value);
  if (kinds.length === 1) return face(first);
  const groups = [...new Set(kinds.map((piece) => box[piece]))].map((copies) => {
    const faces = kinds.filter((piece) => box[piece] === copies).map(face);
    return `${copies} ${faces.length > 1 ? "each of" : "of"} ${faces.join(", ")}`;
  });
  return groups.join("; ");
}

/** Returns a row for each colour, for the multipliers, for the additions, and for each other kind. */
export function countsOf(box: Box): (Count & { isNamed: boolean })[] {
  const rowOf = (piece: string) => {
    if (isFactor(piece)) return "tile multipliers";
    return isSummand(piece) ? "tile additions" : (modifierOf(piece)?.name ?? faceOf(piece).colour);
  };
  const pieces = Object.keys(box);
  return [...new Set(pieces.map(rowOf))].map((row) => {
    const kinds = pieces.filter((piece) => rowOf(piece) === row);
    const count = kinds.reduce((sum, piece) => sum + (box[piece] ?? 0), 0);
    const isNamed = kinds.some((piece) => modifierOf(piece) && !changesValue(piece));
    return { name: capital(row), count, detail: describeCounts(kinds, box), isNamed };
  });
}
