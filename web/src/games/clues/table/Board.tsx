import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { colourName } from "../../../ui/words";
import { CHANNELS, INITIALS, NAMES_X, NEST_SIZE, NestDrawing, useMeter } from "../pieces/Nest";
import { SIZES } from "../pieces/pyramids";
import type { CluesTable } from "../types.gen";
import { COVERS_HEIGHT, Covers } from "./Covers";

interface Props {
  table: CluesTable;
  lift: string | null;
  onPick(lift: string | null): void;
}

/** The light table: the nests, above the four covers. */
export function Board({ table, lift, onPick }: Props) {
  const { view } = table;
  const [hasMeter] = useMeter();
  const latest = table.newEvents.findLast((event) => event.type === "lift");
  return (
    <SvgBoard
      key={view.number}
      class="light-table"
      viewBox={`0 0 ${3 * NEST_SIZE.width} ${2 * NEST_SIZE.height + COVERS_HEIGHT}`}
      label={t("The light table")}
    >
      {view.nests.map((nest, index) => {
        const action = `lift ${index + 1} ${SIZES[nest.lifted]}`;
        const isLegal = table.legal.includes(action);
        // The label repeats the visible words, so that users of voice control can say what they see.
        const readings = nest.swatches.map((swatch, at) => `${INITIALS[at]} ${swatch.join(" ")}`);
        const parts = [
          nest.colours.map(colourName).join(", "),
          ...(hasMeter ? [CHANNELS.join(" "), ...readings] : []),
        ];
        return (
          <SvgButton
            key={index}
            kind={classes("nest", { "just-lifted": latest?.nest === index + 1 })}
            label={t(
              `Nest {nest}: {contents}; {size, select, large {large on top} medium {medium on top}
              other {small on top}}`,
              { nest: index + 1, contents: parts.join("; "), size: SIZES[nest.lifted] },
            )}
            transform={nestTransform(index, view.nests.length)}
            lit={isLegal}
            chosen={action === lift}
            onTap={() =>
              isLegal
                ? onPick(action === lift ? null : action)
                : table.explainWhyNot(`lift ${index + 1}`)
            }
          >
            <rect x="2" y="2" width={NEST_SIZE.width - 4} height={NEST_SIZE.height - 4} rx="10" />
            <text
              class="place"
              x={hasMeter ? NAMES_X : nest.lifted ? NEST_SIZE.width / 2 : 13}
              y="14"
            >
              {`${index + 1} `}
            </text>
            <NestDrawing nest={nest} hasMeter={hasMeter} />
          </SvgButton>
        );
      })}
      <Covers table={table} y={2 * NEST_SIZE.height} />
    </SvgBoard>
  );
}

/** Positions a nest on the board. They stand in rows of three, with a short last row centred. */
function nestTransform(index: number, count: number): string {
  const inRow = index < 3 ? 3 : count - 3;
  return `translate(${((index % 3) + (3 - inRow) / 2) * NEST_SIZE.width} ${Math.floor(index / 3) * NEST_SIZE.height})`;
}
