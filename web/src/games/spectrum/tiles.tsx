/** Hexes and modifiers, drawn about the origin. */
import { fillOf, inkOn, Marks, markCount } from "../../ui/colours";
import { figure } from "../../ui/words";
import { modifierName, modifierOf } from "./modifiers";

export type Cell = [q: number, r: number];

export const RADIUS = 30;
const AROUND: Cell[] = [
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

export function tileName(tile: string): string {
  return tile.replace("-", "−");
}

export function worth(tiles: string[]): number {
  return tiles.reduce((sum, tile) => sum + faceOf(tile).value, 0);
}

export function cellNamed(name: string): Cell {
  return name.split(",").map(Number) as Cell;
}

export function around([q, r]: Cell): Cell[] {
  return AROUND.map(([dq, dr]) => [q + dq, r + dr]);
}

export function centreOf([q, r]: Cell): [x: number, y: number] {
  return [Math.sqrt(3) * RADIUS * (q + r / 2), 1.5 * RADIUS * r];
}

export function at(cell: Cell): string {
  return `translate(${centreOf(cell).join(" ")})`;
}

export function hexagon(radius = RADIUS - 1): string {
  const corners = AROUND.map((_, side) => {
    const angle = ((side + 0.5) * Math.PI) / 3;
    return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return corners.join(" ");
}

/** A modifier's face, or its back if the name is null. */
export function Token({ name, radius }: { name: string | null; radius: number }) {
  const sign = name ? (modifierOf(name)?.sign ?? name) : "?";
  const isPass = name?.startsWith("pass");
  return (
    <g class={name ? "token open" : "token"} transform={`scale(${radius / 10})`}>
      <circle r="10" />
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

/** By the length of a value. */
const NARROWING: Record<number, number> = { 3: 0.8, 4: 0.7 };

interface TileProps {
  tile: string;
  /** What its hollow holds: a modifier's name, or null for one that lies face down. */
  inside?: string | null;
}

export function Tile({ tile, inside }: TileProps) {
  const { colour, value } = faceOf(tile);
  const isFilled = inside !== undefined;
  const marks = markCount(colour) > 2 ? [9, 6.5] : [12, 10];
  return (
    <g class={`tile ${colour}`}>
      <polygon points={hexagon()} fill={fillOf(colour)} />
      <text
        y={isFilled ? -12 : -5}
        font-size={(isFilled ? 18 : 22) * (NARROWING[figure(value).length] ?? 1)}
        fill={inkOn(colour)}
      >
        {`${figure(value)} `}
      </text>
      {isFilled && (
        <g transform="translate(11.5 7)">
          <g key={inside} class="hollow">
            <Token name={inside} radius={11.5} />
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

export function SmallToken({ name }: { name: string }) {
  return (
    <svg class="small-tile" viewBox="-12 -12 24 24" role="img" aria-label={modifierName(name)}>
      <Token name={name} radius={11} />
    </svg>
  );
}

export function SmallTile(props: TileProps) {
  const held =
    props.inside === undefined ? "" : `, holding ${modifierName(props.inside ?? "a modifier")}`;
  return (
    <svg
      class="small-tile"
      viewBox="-27 -30 54 60"
      role="img"
      aria-label={tileName(props.tile) + held}
    >
      <Tile {...props} />
    </svg>
  );
}
