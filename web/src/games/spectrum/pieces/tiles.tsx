/** The hex grid, and drawings of tiles and modifiers, each centred on the origin. */
import { t } from "../../../locales";
import { fillOf, inkOn, Marks, markCount } from "../../../ui/colours";
import { formatNumber } from "../../../ui/words";
import { isSummand, modifierName, modifierOf } from "./modifiers";

/** Axial coordinates, `[q, r]`: q grows to the east, and r to the south-east. */
export type Cell = number[];

export const RADIUS = 30;
const DIRECTIONS: [q: number, r: number][] = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

export function faceOf(tile: string): { colour: string; value: number } {
  const [colour = "", value] = tile.split(" ");
  return { colour, value: Number(value) };
}

/** Returns a name that stands alone or in a list. A sentence takes the colour and the value. */
export function tileName(tile: string): string {
  const { colour, value } = faceOf(tile);
  return t("{colour, colour} {value, number}", { colour, value });
}

export function faceValue(tiles: string[]): number {
  return tiles.reduce((sum, tile) => sum + faceOf(tile).value, 0);
}

export function cellNamed(name: string): Cell {
  return name.split(",").map(Number);
}

export function around([q = 0, r = 0]: Cell): Cell[] {
  return DIRECTIONS.map(([dq, dr]) => [q + dq, r + dr]);
}

export function centreOf([q = 0, r = 0]: Cell): [x: number, y: number] {
  return [Math.sqrt(3) * RADIUS * (q + r / 2), 1.5 * RADIUS * r];
}

export function cellTransform(cell: Cell): string {
  return `translate(${centreOf(cell).join(" ")})`;
}

export function hexagon(radius = RADIUS - 1): string {
  const corners = DIRECTIONS.map((_, side) => {
    const angle = ((side + 0.5) * Math.PI) / 3;
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return corners.join(" ");
}

export function ModifierDisc({ name, radius }: { name: string | null; radius: number }) {
  const sign = name ? (modifierOf(name)?.sign ?? name) : "?";
  const isPass = name?.startsWith("pass");
  // In a tile, the sign alone is too small to tell −50 from +50.
  const subtracts = name !== null && isSummand(name) && Number(name) < 0;
  return (
    <g class={name ? "modifier-disc open" : "modifier-disc"} transform={`scale(${radius / 10})`}>
      {subtracts ? <rect x="-9" y="-9" width="18" height="18" rx="3.5" /> : <circle r="10" />}
      {isPass ? (
        <path
          d="M5.5 0H-5m4-4.5L-5.5 0-1 4.5"
          transform={name === "pass-right" ? "scale(-1 1)" : undefined}
        />
      ) : (
        <text font-size={[14, 11, 8.2, 6.4][sign.length - 1]}>{sign}</text>
      )}
    </g>
  );
}

/** A round part of a tile, measured from the tile's centre. */
export type Spot = [x: number, y: number, radius: number];
export const MODIFIER_SPOT: Spot = [11.5, 7, 11.5];

/** The upper edges of a tile, just inside its outline. Turned over, they are the lower ones. */
const BEVEL = "M-25.1 14.5v-29L0-29l25.1 14.5-2.6 1.5L0-26l-22.5 13v26z";

/** Shrinks a value of three or four characters to fit its tile. */
const FONT_SCALES: Record<number, number> = { 3: 0.8, 4: 0.7 };

interface TileProps {
  tile: string;
  /** The modifier in the tile: its name, null if it is face down, or undefined if there is none. */
  inside?: string | null;
}

export function Tile({ tile, inside }: TileProps) {
  const { colour, value } = faceOf(tile);
  const isFilled = inside !== undefined;
  const [x, y, radius] = MODIFIER_SPOT;
  const marks = markCount(colour) > 2 ? [9, 6.5] : [12, 10];
  return (
    <g class={`tile ${colour}`}>
      <polygon points={hexagon()} fill={fillOf(colour)} />
      <path class="bevel" d={BEVEL} />
      <path class="bevel shaded" d={BEVEL} transform="scale(-1)" />
      <text
        y={isFilled ? -12 : -5}
        font-size={(isFilled ? 18 : 22) * (FONT_SCALES[formatNumber(value).length] ?? 1)}
        fill={inkOn(colour)}
      >
        {`${formatNumber(value)} `}
      </text>
      {isFilled && (
        <g transform={`translate(${x} ${y})`}>
          <g key={inside} class="tile-modifier">
            <ModifierDisc name={inside} radius={radius} />
          </g>
        </g>
      )}
      <Marks
        colour={colour}
        x={isFilled ? -12.5 : 0}
        y={isFilled ? 7 : 13}
        size={marks[Number(isFilled)] ?? 0}
      />
    </g>
  );
}

export function Ring({ cell, kind = "ring" }: { cell: Cell; kind?: string }) {
  return <polygon class={kind} points={hexagon(29)} transform={cellTransform(cell)} />;
}

export function ModifierIcon({ name }: { name: string | null }) {
  return (
    <svg
      class="tile-icon"
      viewBox="-12 -12 24 24"
      role="img"
      aria-label={
        name ? modifierName(name) : t("[names the picture of one that is face down] a modifier")
      }
    >
      <ModifierDisc name={name} radius={11} />
    </svg>
  );
}

function iconLabel({ tile, inside }: TileProps): string {
  if (inside === undefined) return tileName(tile);
  const { colour, value } = faceOf(tile);
  return inside
    ? t(
        "[modifier is a name, such as ×5 or “pass left”] {colour, colour} {value, number}, holding {modifier}",
        { colour, value, modifier: modifierName(inside) },
      )
    : t("{colour, colour} {value, number}, holding a modifier", { colour, value });
}

export function TileIcon(props: TileProps) {
  return (
    <svg class="tile-icon" viewBox="-27 -30 54 60" role="img" aria-label={iconLabel(props)}>
      <Tile {...props} />
    </svg>
  );
}
