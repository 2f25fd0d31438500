import { counted } from "../../ui/words";
import { type Mine, piecesInPlay, placing } from "./geometry";
import { HandIn } from "./HandIn";
import type { WavesTable } from "./narration";
import { rolesAt } from "./roles";

interface Props {
  table: WavesTable;
  mine: Mine;
  /** How many answers the mine does not fit. */
  misfits: number;
}

/** Hands a builder's mine or a hunter's solution to the table. */
export function Submit({ table, mine, misfits }: Props) {
  const { view } = table;
  const pieces = piecesInPlay(table.options);
  const isBuilding = view.building && view.draft !== null;
  const isDue = table.legal.some((action) => /^(solve|place|restart)/.test(action));
  const send = () => {
    const steps = pieces
      .filter((piece) => !view.draft?.[piece])
      .map((piece) => placing(piece, mine[piece] ?? []));
    table.play(...(view.draft ? steps : ["solve", ...steps]));
  };
  return (
    <HandIn
      mine={mine}
      pieces={pieces}
      stakes={isBuilding ? null : stakes(table)}
      tried={view.solutions as Mine[]}
      misfits={misfits}
      explain={table.explain}
      refuse={isDue ? undefined : () => table.explainWhyNot("solve")}
      onYes={send}
    />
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
