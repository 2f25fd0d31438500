import type { Remark, ReviewPosition } from "../../transport/calls.gen";

/**
 * Returns the number of the move that the seat would make anew, from the position after `shown`
 * moves, or null if it has none to make there. A key move may be shown before or after it is made.
 */
export function moveToRetry(
  positions: ReviewPosition[],
  seat: number,
  shown: number,
  remark?: Remark,
): number | null {
  const isTurn = (at: number) => (positions[at]?.view.to_act as number[])?.includes(seat);
  if (!remark) return isTurn(shown) ? shown + 1 : null;
  if (remark.value !== null || remark.played) return remark.move;
  // A turning point is no decision, so the try begins at the seat's next turn, or else its last.
  const turns = positions.flatMap((_, at) => (isTurn(at) ? [at + 1] : []));
  return turns.find((move) => move > shown) ?? turns.at(-1) ?? null;
}
