import type { ReviewBoardProps } from "../../ui/table/types";
import { Board } from "./board/Board";
import { Flights } from "./board/Flights";
import { Scores } from "./table/Results";
import type { ElementsEvent, ElementsView, Options } from "./types.gen";

/** A position in a review: the middle of the table, above every hand. */
export function ReviewBoard({
  table,
  remark,
}: ReviewBoardProps<ElementsView, ElementsEvent, Options>) {
  return (
    <div class="elements in-review">
      {!table.result && (
        <Board
          table={remark ? { ...table, newEvents: [] } : table}
          picked={null}
          onPick={() => {}}
        />
      )}
      <Scores table={table} />
      {!remark && <Flights table={table} />}
    </div>
  );
}
