import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { INITIALS, NEST_SIZE, NestDrawing, useMeter } from "../pieces/Nest";
import { COVERS, Cover, Pyramid, SIZES } from "../pieces/pyramids";
import type { CluesTable } from "../types.gen";

const COVERS_HEIGHT = 70;
const PLACE_WIDTH = 96;

interface Props {
  table: CluesTable;
  lift: string | null;
  onPick(lift: string | null): void;
}

/** The light table: the nests, above the four covers. */
export function Board({ table, lift, onPick }: Props) {
  const { view } = table;
  const [hasMeter] = useMeter();
  return (
    <SvgBoard
      key={view.number}
      class="light-table"
      viewBox={`0 0 ${3 * NEST_SIZE.width} ${2 * NEST_SIZE.height + COVERS_HEIGHT}`}
      label="The light table"
    >
      {view.nests.map((nest, index) => {
        const action = `lift ${index + 1} ${SIZES[nest.lifted]}`;
        const isLegal = table.legal.includes(action);
        // The label repeats the visible words, so that users of voice control can say what they see.
        const readings = nest.swatches.map((swatch, at) => `${INITIALS[at]} ${swatch.join(" ")}`);
        const parts = [nest.colours.join(", "), ...(hasMeter ? readings : [])];
        return (
          <SvgButton
            key={index}
            kind="nest"
            label={`Nest ${index + 1}: ${parts.join("; ")}; ${SIZES[nest.lifted]} on top`}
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
            <text class="place" x={nest.lifted && !hasMeter ? NEST_SIZE.width / 2 : 13} y="14">
              {`${index + 1} `}
            </text>
            <NestDrawing nest={nest} hasMeter={hasMeter} />
          </SvgButton>
        );
      })}
      <Covers table={table} />
    </SvgBoard>
  );
}

/** Positions a nest on the board. They stand in rows of three, with a short last row centred. */
function nestTransform(index: number, count: number): string {
  const inRow = index < 3 ? 3 : count - 3;
  return `translate(${((index % 3) + (3 - inRow) / 2) * NEST_SIZE.width} ${Math.floor(index / 3) * NEST_SIZE.height})`;
}

/** The four places. Each cover keeps its DOM element, so it slides when it moves on. */
function Covers({ table }: { table: CluesTable }) {
  const { view, voice } = table;
  return (
    <g class="covers" transform={`translate(0 ${2 * NEST_SIZE.height})`}>
      <path class="divider" d={`M10 0H${COVERS * PLACE_WIDTH - 10}`} />
      {view.places.map(({ seat }, place) => (
        <g key={place} transform={`translate(${(place + 0.5) * PLACE_WIDTH} 59)`}>
          <text class={seat === table.seat && seat !== null ? "place yours" : "place"}>
            {seat === null ? "empty place" : voice.shortened().name(seat)}
          </text>
          {place > 0 && <path class="next-place-arrow" d={`M${-PLACE_WIDTH / 2 - 2} -4l4 4-4 4`} />}
        </g>
      ))}
      {view.covers.map((colour, cover) => {
        const place = view.places.findIndex((each) => each.cover === cover);
        const sitter = view.places[place]?.seat ?? null;
        const words = colour
          ? `This cover hides ${colour}.`
          : "You see under a cover only when it reaches your place. They move on after each round.";
        return (
          <g
            key={cover}
            class="cover"
            style={{ transform: `translate(${(place + 0.5) * PLACE_WIDTH}px, 49px)` }}
          >
            <SvgButton
              kind="cover-touch"
              label={`Cover at ${sitter === null ? "an empty" : voice.whose(sitter)} place, hiding ${colour ?? "a colour that you have not seen"}`}
              onTap={() => table.explain(words)}
            >
              <rect x="-44" y="-46" width="88" height="48" fill="transparent" rx="8" />
              <g
                class="pyramid"
                style={{ transform: colour ? "translate(-25px, 0) scale(0.5)" : "scale(0.62)" }}
              >
                <Cover number={cover} />
              </g>
              {colour && (
                <g class="fade-in" transform="translate(16)">
                  <g transform="scale(0.74)">
                    <Pyramid size={2} colour={colour} />
                  </g>
                  <text class="pyramid-name" y="-37" font-size="12">
                    {colour}
                  </text>
                </g>
              )}
            </SvgButton>
          </g>
        );
      })}
    </g>
  );
}
