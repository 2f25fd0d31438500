/** What the move being shown did to the board, so that it can be animated. */
import type { Numbered } from "../../../ui/table/types";
import type { BoardTileView, ModifyEvent, PlaceEvent, SpectrumTable } from "../types.gen";

export interface BoardMove {
  event: Numbered<PlaceEvent | ModifyEvent>;
  /** The tiles that it took off the board. */
  collected: BoardTileView[];
}

/** Returns null if no piece was played, or if the page has missed a move in between. */
export function boardMoveOf({ newEvents, before, view }: SpectrumTable): BoardMove | null {
  const [event, ...more] = newEvents.filter(
    (each) => each.type === "place" || each.type === "modify",
  );
  if (!event || more.length || before?.round !== view.round) return null;
  if (event.type === "modify" || !event.collected.length) return { event, collected: [] };
  const isRedealt = newEvents.some((each) => each.type === "honeycomb");
  const stays = (old: BoardTileView) =>
    !isRedealt && view.board.some((each) => each.cell.join() === old.cell.join());
  const placed = { tile: event.tile, cell: event.cell, modifier: null };
  return { event, collected: [placed, ...before.board.filter((old) => !stays(old))] };
}
