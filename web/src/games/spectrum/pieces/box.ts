/** Which tiles and modifiers a table has, and how to list them. */
import { t } from "../../../locales";
import { type Box, boxIn } from "../../../ui/box";
import type { Count } from "../../../ui/print";
import { colourName, formatNumber } from "../../../ui/words";
import { BOXES, type Options } from "../types.gen";
import { changesValue, isFactor, isSummand, modifierOf } from "./modifiers";
import { faceOf } from "./tiles";

export function boxOf({ components, tiles }: Options): Box {
  return boxIn(components || BOXES[tiles] || BOXES.default || "");
}

/** A row has one colour's tiles, the multipliers, the additions, or one other kind of modifier. */
function rowsOf(box: Box): string[][] {
  const rowOf = (piece: string) =>
    isFactor(piece) ? "factors" : isSummand(piece) ? "summands" : faceOf(piece).colour;
  return groupedBy(Object.keys(box), rowOf);
}

function groupedBy<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

function rowName([piece = ""]: string[]): string {
  if (isFactor(piece)) return t("[modifiers such as ×5] tile multipliers");
  if (isSummand(piece)) return t("[modifiers such as +50] tile additions");
  return modifierOf(piece)?.name ?? colourName(faceOf(piece).colour);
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
  const groups = groupedBy(kinds, (piece) => box[piece]).map((alike) => {
    const [copies, faces] = [box[alike[0] ?? ""], alike.map(face)];
    return faces.length > 1
      ? t(
          "[copies of pieces, as in “2 each of 10, 20”] {copies, number} each of {faces, list, commas}",
          { copies, faces },
        )
      : t("[copies of a piece, as in “3 of 50”] {copies, number} of {face}", {
          copies,
          face: faces[0],
        });
  });
  return groups.join("; ");
}

export function countsOf(box: Box): Count[] {
  return rowsOf(box).map((kinds) => {
    const [first = ""] = kinds;
    const faces = kinds.length > 1 ? describeCounts(kinds, box) : face(first);
    return {
      name: t("{name, list, capital}", { name: rowName(kinds) }),
      count: kinds.reduce((sum, piece) => sum + (box[piece] ?? 0), 0),
      detail: namedModifier(first)?.effect ?? faces,
    };
  });
}

/** Lists the whole box in sentences. Rows that are alike share one. */
export function piecesInWords(box: Box): string {
  const contents = (kinds: string[]) =>
    kinds.map((piece) => [box[piece], namedModifier(piece) ? "" : face(piece)]).join();
  const sentences = groupedBy(rowsOf(box), contents).map((rows) => {
    const [kinds = []] = rows;
    const [first = ""] = kinds;
    const names = rows.map(rowName);
    const copies = box[first] ?? 0;
    if (namedModifier(first) && rows.length > 1)
      return t(
        "[kinds of modifier, and their copies] {names, list, capital}: {copies, number} each.",
        { names, copies },
      );
    const counts = namedModifier(first) ? formatNumber(copies) : describeCounts(kinds, box);
    return t("[kinds of piece, and their copies] {names, list, capital}: {counts}.", {
      names,
      counts,
    });
  });
  return sentences.join(" ");
}
