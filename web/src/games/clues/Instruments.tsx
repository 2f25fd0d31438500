import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Bench } from "./Bench";
import { useMeter } from "./Meter";
import type { CluesTable } from "./narration";
import { coloursIn } from "./pyramids";

/** The light meter's switch, and the way to the bench. */
export function Instruments({ table, nest = 0 }: { table: CluesTable; nest?: number }) {
  const [hasMeter, setMeter] = useMeter();
  const [isAtBench, setAtBench] = useState(false);
  return (
    <div class="instruments">
      <Button kind="button small" pressed={hasMeter} onTap={() => setMeter(!hasMeter)}>
        Light meter{hasMeter && ": red, green, blue"}
      </Button>
      <Button kind="button small" onTap={() => setAtBench(true)}>
        Bench
      </Button>
      {isAtBench && (
        <Bench
          nests={table.view.nests}
          colours={coloursIn(table.options)}
          first={nest}
          onClose={() => setAtBench(false)}
        />
      )}
    </div>
  );
}
