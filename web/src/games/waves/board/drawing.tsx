/** The parts of a Waves board, as SVG. A cell is UNIT wide. */
import { fillOf, Marks, markCount } from "../../../ui/colours";
import {
  CELLS,
  centreOf,
  colourOf,
  edgesOf,
  HEIGHT,
  type Mine,
  type Point,
  WIDTH,
} from "../mine/geometry";
import { ABSORBED, COLOURLESS } from "../mine/tracer";

export const UNIT = 40;
/** The size of a gem's flat top, as a share of the gem's. */
const TOP_FACET = 0.52;

export function scaled(points: Point[]): string {
  return points.map(([x, y]) => `${x * UNIT},${y * UNIT}`).join(" ");
}

/** Returns the transform that moves the origin to the middle of a cell or label. */
export function centredOn([x, y]: Point): string {
  return `translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})`;
}

export function outlineOf(corners: Point[]): string {
  return scaled(edgesOf(corners).map(([from]) => from));
}

interface GemProps {
  piece: string;
  corners: Point[];
  /** A gem in the tray is scaled down, so its marks are drawn larger. */
  isInTray?: boolean;
}

export function Gem({ piece, corners, isInTray }: GemProps) {
  const [colour, centre] = [colourOf(piece), centreOf(corners)];
  const fill = { transparent: "#bfe3ff38", [ABSORBED]: "#000" }[colour] ?? fillOf(colour);
  const topFacet = corners.map(
    ([x, y]): Point => [
      centre[0] + (x - centre[0]) * TOP_FACET,
      centre[1] + (y - centre[1]) * TOP_FACET,
    ],
  );
  return (
    <>
      <polygon class={`gem-body ${piece}`} points={outlineOf(corners)} fill={fill} />
      {colour !== ABSORBED &&
        edgesOf(corners).map(([from, to]) => {
          // Lit from the top left.
          const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
          const light = (dx - dy * 0.45) / Math.hypot(dx, dy);
          return (
            <polygon
              key={from.join()}
              points={scaled([from, to, centre])}
              fill={light > 0 ? "#fff" : "#000"}
              opacity={Math.abs(light) * 0.3}
            />
          );
        })}
      <polygon class="top-facet" points={outlineOf(topFacet)} fill={fill} />
      <Marks colour={colour} x={centre[0] * UNIT} y={centre[1] * UNIT} size={isInTray ? 22 : 13} />
    </>
  );
}

export function Gems({ mine }: { mine: Mine }) {
  return (
    <g class="gems">
      {Object.entries(mine).map(([piece, corners]) => (
        <Gem key={piece} piece={piece} corners={corners} />
      ))}
    </g>
  );
}

/** The pencil mark of an empty cell. */
export function Cross({ cell }: { cell: string }) {
  const [x, y] = CELLS.get(cell) ?? [0, 0];
  return <path class="pencil" d={`M${x * UNIT + 14} ${y * UNIT + 14}l12 12m0-12-12 12`} />;
}

export function Grid({ width = WIDTH, height = HEIGHT }) {
  const inner = (cells: number) => Array.from({ length: cells - 1 }, (_, at) => (at + 1) * UNIT);
  const verticals = inner(width).map((x) => `M${x} 0v${height * UNIT}`);
  const horizontals = inner(height).map((y) => `M0 ${y}h${width * UNIT}`);
  return (
    <g class="grid dark-surface">
      <rect width={width * UNIT} height={height * UNIT} rx="3" />
      <path d={[...verticals, ...horizontals].join("")} />
    </g>
  );
}

/** The rock round the grid, on which the labels stand. `below` and `around` add cells to it. */
export function rimOf(below = 0, around = 0) {
  const margin = (1.05 + around) * UNIT;
  const [width, height] = [WIDTH * UNIT + 2 * margin, (HEIGHT + below) * UNIT + 2 * margin];
  return { x: -margin, y: -margin, width, height };
}

export function Thumbnail({ mine }: { mine: Mine }) {
  const box = `-2 -2 ${WIDTH * UNIT + 4} ${HEIGHT * UNIT + 4}`;
  return (
    <svg class="thumbnail" viewBox={box} aria-hidden="true">
      <Grid />
      <Gems mine={mine} />
    </svg>
  );
}

/** Draws a label. Once it is answered, it has the answer's colour and marks. */
export function Disc({ name, at, colour }: { name: string; at: Point; colour?: string }) {
  const isPlain = !colour || COLOURLESS.includes(colour);
  const kind = colour ? (isPlain ? colour : colour === "black" ? "dark" : "bright") : "untried";
  return (
    <g class={`disc dark-surface ${kind}`} transform={centredOn(at)}>
      <circle r="17" fill={isPlain ? undefined : fillOf(colour)} />
      <text y={colour ? -6.5 : 0}>{name}</text>
      {colour && (
        <Marks colour={colour} y={6.5} size={[11, 10.5, 8.8, 7][markCount(colour) - 1] ?? 8} />
      )}
    </g>
  );
}
