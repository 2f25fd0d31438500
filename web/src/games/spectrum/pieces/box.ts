/** Which tiles and modifiers a table has, and how to list them. */
import { type Box, boxIn } from "../../../ui/box";
import type { Count } from "../../../ui/print";
import { capital, formatNumber, listed } from "../../../ui/words";
import { BOXES, type Options } from "../types.gen";
import { changesValue, isFactor, isSummand, modifierOf } from "./modifiers";
import { faceOf } from "./tiles";

export function boxOf({ components, tiles }: Options): Box {
  return boxIn(components || BOXES[tiles] || BOXES.default || "");
}

/** Returns a row for each colour, for the multipliers, for the additions, and for each other kind. */
function rowsOf(box: Box): [name: string, kinds: string[]][] {
  const rowOf = (piece: string) => {
    if (isFactor(piece)) return "tile multipliers";
    return isSummand(piece) ? "tile additions" : (modifierOf(piece)?.name ?? faceOf(piece).colour);
  };
  const pieces = Object.keys(box);
  const names = [...new Set(pieces.map(rowOf))];
  return names.map((name) => [name, pieces.filter((piece) => rowOf(piece) === name)]);
}

/** Returns the words of a modifier that has a name, and no number. */
function namedModifier(piece: string) {
  return changesValue(piece) ? undefined : modifierOf(piece);
}

function face(piece: string): string {
  return modifierOf(piece)?.sign ?? formatNumber(faceOf(piece).value);
}

/** Returns words such as "1 each of 10, 20; 3 of 50". */
function describeCounts(kinds: string[], box: Box): string {
  const groups = [...new Set(kinds.map((piece) => box[piece]))].map((copies) => {
    const faces = kinds.filter((piece) => box[piece] === copies).map(face);
    return `${copies} ${faces.length > 1 ? "each of" : "of"} ${faces.join(", ")}`;
  });
  return groups.join("; ");
}

export function countsOf(box: Box): Count[] {
  return rowsOf(box).map(([name, kinds]) => {
    const [first = ""] = kinds;
    const faces = kinds.length > 1 ? describeCounts(kinds, box) : face(first);
    const count = kinds.reduce((sum, piece) => sum + (box[piece] ?? 0), 0);
    return { name: capital(name), count, detail: namedModifier(first)?.effect ?? faces };
  });
}

/** Lists the whole box in sentences. Rows that are alike share one. */
export function piecesInWords(box: Box): string {
  const rows = rowsOf(box).map(([name, kinds]) => {
    const [first = ""] = kinds;
    return { name, has: namedModifier(first) ? `${box[first]}` : describeCounts(kinds, box) };
  });
  const sentences = [...new Set(rows.map(({ has }) => has))].map((has) => {
    const names = rows.filter((row) => row.has === has).map(({ name }) => name);
    return `${capital(listed(names))}: ${has}${names.length > 1 && !has.includes(" ") ? " each" : ""}.`;
  });
  return sentences.join(" ");
}
