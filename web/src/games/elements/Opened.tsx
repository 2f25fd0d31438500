import type { Opening } from "../../ui/table";
import { Arena } from "./Arena";
import type { ElementsEvent } from "./narration";
import { Scores } from "./Scores";
import type { ElementsView, Options } from "./view.gen";

/** The middle of the table, above every hand. */
export function Opened({ table, remark }: Opening<ElementsView, ElementsEvent, Options>) {
  return (
    <div class="elements opened">
      {!table.result && (
        <Arena table={remark ? { ...table, fresh: [] } : table} picked={null} onPick={() => {}} />
      )}
      <Scores table={table} />
    </div>
  );
}
