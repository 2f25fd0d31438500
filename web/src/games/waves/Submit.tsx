import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import { Gems, Grid, UNIT } from "./drawing";
import { HEIGHT, isSameMine, type Mine, piecesInPlay, placing, WIDTH } from "./geometry";
import type { WavesTable } from "./narration";
import { faultsIn } from "./placement";
import { rolesAt } from "./roles";

interface Props {
  table: WavesTable;
  mine: Mine;
  /** How many answers the mine does not fit. */
  misfits: number;
}

/** The button that hides a builder's mine or submits a hunter's solution, after asking. */
export function Submit({ table, mine, misfits }: Props) {
  const [isAsking, setAsking] = useState(false);
  const { view } = table;
  const pieces = piecesInPlay(table.options);
  const missing = pieces.filter((piece) => !(piece in mine)).length;
  const isBuilding = view.building && view.draft !== null;
  const obstacle = missing
    ? `First put every gem on the grid: ${missing} to go.`
    : (faultsIn(mine)[0]?.text ??
      (view.solutions.some((tried) => isSameMine(tried as Mine, mine))
        ? "You have tried exactly this mine, and it was wrong."
        : null));
  const canAct = table.legal.length > 0;
  const ask = () =>
    obstacle ? table.explain(obstacle) : canAct ? setAsking(true) : table.explainWhyNot();
  const send = () => {
    const steps = pieces
      .filter((piece) => !view.draft?.[piece])
      .map((piece) => placing(piece, mine[piece] ?? []));
    table.play(...(view.draft ? steps : ["solve", ...steps]));
  };

  return (
    <>
      <Button primary={!misfits} dim={obstacle !== null || !canAct} onTap={ask}>
        {isBuilding ? "Hide this mine" : "Solve"}
      </Button>
      {isAsking && (
        <Confirm
          title={isBuilding ? "Hide this mine?" : "Submit this solution?"}
          yes={isBuilding ? "Hide it" : "Submit"}
          onYes={send}
          onClose={() => setAsking(false)}
        >
          <svg
            class="thumbnail"
            viewBox={`-2 -2 ${WIDTH * UNIT + 4} ${HEIGHT * UNIT + 4}`}
            aria-hidden="true"
          >
            <Grid />
            <Gems mine={mine} />
          </svg>
          {misfits > 0 && (
            <p class="warning">
              It does not fit {counted(misfits, "answer")}, so it cannot be right.
            </p>
          )}
          <p>{isBuilding ? "Once it is hidden, you cannot move its gems." : stakes(table)}</p>
        </Confirm>
      )}
    </>
  );
}

function stakes(table: WavesTable): string {
  const { isDuel, triesLeft } = rolesAt(table);
  const left = triesLeft(table.seat ?? 0) - 1;
  if (left > 0 && !table.view.solvers.length) {
    return `It takes your turn. If it is wrong, you have ${counted(left, "more try", "more tries")}.`;
  }
  return isDuel ? "If it is wrong, you lose the duel." : "This is your last try.";
}
