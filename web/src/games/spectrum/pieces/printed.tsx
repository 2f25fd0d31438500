/** The tiles and modifiers on paper: white, with a tile's colour as a band round its edge. */

import { t } from "../../../locales";
import { piecesIn } from "../../../ui/box";
import { fillOf, Marks } from "../../../ui/colours";
import { FittedText } from "../../../ui/controls/FittedText";
import { grid, type Layout, type Printable } from "../../../ui/print";
import { colourName, formatNumber } from "../../../ui/words";
import { countsOf } from "./box";
import { changesValue, modifierName, modifierOf } from "./modifiers";
import { faceOf, hexagon, ModifierDisc } from "./tiles";

const TILE_WIDTH = 40;
const TILE_RADIUS = TILE_WIDTH / Math.sqrt(3);
const [COLUMNS, ROWS] = [4, 5];
const MODIFIER_WIDTH = 18;

/** Every other column is half a tile lower, so it has one fewer. */
const places = Array.from({ length: COLUMNS * ROWS }, (_, at): [number, number] => {
  const [column, row] = [at % COLUMNS, Math.floor(at / COLUMNS)];
  return [
    (column - (COLUMNS - 1) / 2) * TILE_WIDTH,
    (2 * row - ROWS + 1 + (column % 2)) * TILE_RADIUS,
  ];
}).filter(([, y]) => y < (ROWS - 0.5) * TILE_RADIUS);

/** The tiles touch only at their corners, so that every cut is a straight line across the sheet. */
const HEXES: Layout = {
  places,
  cuts(count) {
    const [side, rise] = [TILE_WIDTH / 2, TILE_RADIUS / 2];
    const round = `l${side} ${rise}v${TILE_RADIUS}l${-side} ${rise}l${-side} ${-rise}v${-TILE_RADIUS}z`;
    return places
      .slice(0, count)
      .map(([x, y]) => `M${x} ${y - TILE_RADIUS}${round}`)
      .join("");
  },
};

function PaperTile({ name }: { name: string }) {
  const { colour, value } = faceOf(name);
  return (
    <>
      <polygon
        points={hexagon(TILE_RADIUS - 3)}
        fill="none"
        stroke={colour === "white" ? "none" : fillOf(colour)}
        stroke-width={colour === "black" ? 1.4 : 2.4}
      />
      <text y="-4" font-size={formatNumber(value).length > 3 ? 9.5 : 12}>
        {formatNumber(value)}
      </text>
      <Marks colour={colour} y={6} size={4.2} ink="#000" />
      <text class="fine" y="11.3" font-size="2.8">
        {colourName(colour)}
      </text>
    </>
  );
}

function PaperModifier({ name }: { name: string }) {
  return (
    <>
      <g transform="translate(0 -1.3)">
        <ModifierDisc name={name} radius={6} />
      </g>
      <FittedText kind="fine" y={6.5} size={2.2} room={MODIFIER_WIDTH - 1}>
        {changesValue(name)
          ? t("[printed under a modifier such as ×5] this tile")
          : modifierName(name)}
      </FittedText>
    </>
  );
}

export const spectrum: Printable = {
  id: "spectrum",
  advice: t(
    "Use card that does not show through. A modifier hides face down under its tile; put a coin on that tile, so that everyone can see it has one.",
  ),
  groups: (box) => [
    {
      what: t("[the pieces on a printed sheet] tiles"),
      size: t("[a hexagon's size] {width, number} mm across the flats", { width: TILE_WIDTH }),
      layout: HEXES,
      pieces: piecesIn(box).filter((piece) => !modifierOf(piece)),
      Piece: PaperTile,
    },
    {
      what: t("[the pieces on a printed sheet] modifiers"),
      size: t("[a square's side] {width, number} mm square", { width: MODIFIER_WIDTH }),
      layout: grid(9, 12, MODIFIER_WIDTH, MODIFIER_WIDTH),
      pieces: piecesIn(box).filter(modifierOf),
      Piece: PaperModifier,
    },
  ],
  counts: countsOf,
};
