import { Surface } from "../../ui/Surface";
import { COVERS_HEIGHT, Covers } from "./Covers";
import { useMeter } from "./Meter";
import { NEST, Nest, placeOf } from "./Nest";
import type { CluesTable } from "./narration";
import { SIZES } from "./pyramids";

interface Props {
  table: CluesTable;
  /** The lift that has been picked. */
  lift: string | null;
  onPick(lift: string | null): void;
}

export function LightTable({ table, lift, onPick }: Props) {
  const { view } = table;
  const [hasMeter] = useMeter();
  return (
    <Surface
      key={view.number}
      class="light-table"
      viewBox={`0 0 ${3 * NEST.width} ${2 * NEST.height + COVERS_HEIGHT}`}
      label="The light table"
    >
      {view.nests.map((nest, index) => {
        const action = `lift ${index + 1} ${SIZES[nest.lifted]}`;
        const isLegal = table.legal.includes(action);
        return (
          <g key={index} transform={placeOf(index, view.nests.length)}>
            <Nest
              nest={nest}
              number={index + 1}
              hasMeter={hasMeter}
              lit={isLegal}
              chosen={action === lift}
              onTap={() =>
                isLegal
                  ? onPick(action === lift ? null : action)
                  : table.explainWhyNot(`lift ${index + 1}`)
              }
            />
          </g>
        );
      })}
      <g transform={`translate(0 ${2 * NEST.height})`}>
        <Covers table={table} />
      </g>
    </Surface>
  );
}
