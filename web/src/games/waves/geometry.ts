/** The grid and the pieces (rules 1 to 3). A mine has the same form as in the Python API. */

export type Point = [x: number, y: number];
export type Mine = Record<string, Point[]>;

export const WIDTH = 10;
export const HEIGHT = 8;
/** North, east, south, west. A direction is an index into this. */
export const STEPS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function outline(corners: string): Point[] {
  return corners.split(" ").map((corner) => corner.split(",").map(Number) as Point);
}

/** In the order in which a mine is submitted. */
export const PIECES: Record<string, { colour: string; corners: Point[] }> = {
  red: { colour: "red", corners: outline("0,1 1,0 3,0 2,1") },
  yellow: { colour: "yellow", corners: outline("0,0 2,0 0,2") },
  blue: { colour: "blue", corners: outline("0,2 2,0 4,2") },
  "white-triangle": { colour: "white", corners: outline("0,2 2,0 4,2") },
  "white-rhombus": { colour: "white", corners: outline("1,0 2,1 1,2 0,1") },
  diamond: { colour: "transparent", corners: outline("0,1 1,0 2,1") },
  blackbody: { colour: "absorbed", corners: outline("0,0 2,0 2,1 0,1") },
};

export function piecesInPlay(options: { diamond: boolean; blackbody: boolean }): string[] {
  return Object.keys(PIECES).filter((piece) => (options as Record<string, boolean>)[piece] ?? true);
}

export function colourOf(piece: string): string {
  return PIECES[piece]?.colour ?? "";
}

export function cornersOf(piece: string): Point[] {
  return PIECES[piece]?.corners ?? [];
}

export function pieceName(piece: string): string {
  return piece.includes("-")
    ? piece.replace("-", " ")
    : piece === colourOf(piece)
      ? `${piece} gem`
      : piece;
}

export interface Label {
  name: string;
  /** The place just outside the grid where it stands. */
  at: Point;
  heading: number;
}

const ROWS = [..."ABCDEFGH"];
const COLUMNS = [..."IJKLMNOPQR"];

export const LABELS: Label[] = [
  ...COLUMNS.map((_, x): Label => ({ name: `${x + 1}`, at: [x, -1], heading: 2 })),
  ...ROWS.map((_, y): Label => ({ name: `${WIDTH + y + 1}`, at: [WIDTH, y], heading: 3 })),
  ...ROWS.map((name, y): Label => ({ name, at: [-1, y], heading: 1 })),
  ...COLUMNS.map((name, x): Label => ({ name, at: [x, HEIGHT], heading: 0 })),
];

export const CELLS = new Map(
  ROWS.flatMap((row, y) => COLUMNS.map((_, x): [string, Point] => [`${row}${x + 1}`, [x, y]])),
);

export function cellName([x, y]: Point): string {
  return `${ROWS[y]}${x + 1}`;
}

export function isInGrid([x, y]: Point): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

export function stepped([x, y]: Point, direction: number, distance = 1): Point {
  const [dx, dy] = STEPS[direction] as Point;
  return [x + dx * distance, y + dy * distance];
}

export function boundsOf(corners: Point[]) {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

export function centreOf(corners: Point[]): Point {
  const mean = (axis: 0 | 1) => corners.reduce((sum, each) => sum + each[axis], 0) / corners.length;
  return [mean(0), mean(1)];
}

/** Clockwise. Every piece is convex, so the angle from its centre orders its corners. */
export function edgesOf(corners: Point[]): [Point, Point][] {
  const [cx, cy] = centreOf(corners);
  const angle = ([x, y]: Point) => Math.atan2(y - cy, x - cx);
  const around = [...corners].sort((a, b) => angle(a) - angle(b));
  return around.map((corner, at) => [corner, around[(at + 1) % around.length] as Point]);
}

/** For each cell that the piece is in, the sides that it fills: two for half a cell, or four. */
export function sidesOf(corners: Point[]): Map<string, number[]> {
  const edges = edgesOf(corners);
  const isInside = ([x, y]: Point) =>
    edges.every(([[ax, ay], [bx, by]]) => (bx - ax) * (y - ay) > (by - ay) * (x - ax));
  const { left, top, width, height } = boundsOf(corners);
  const found = new Map<string, number[]>();
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const sides = [0, 1, 2, 3].filter((side) =>
        isInside(stepped([x + 0.5, y + 0.5], side, 0.25)),
      );
      if (sides.length) found.set(cellName([x, y]), sides);
    }
  }
  return found;
}

/** The piece with the top left of its bounds at that point, or as near as the grid allows. */
export function movedTo(corners: Point[], [toX, toY]: Point): Point[] {
  const { left, top, width, height } = boundsOf(corners);
  const dx = Math.min(Math.max(Math.round(toX), 0), WIDTH - width) - left;
  const dy = Math.min(Math.max(Math.round(toY), 0), HEIGHT - height) - top;
  return corners.map(([x, y]) => [x + dx, y + dy]);
}

/** The cell by which a piece is held: the one of its own that is nearest to its centre. */
function handleOf(corners: Point[]): Point {
  const [cx, cy] = centreOf(corners);
  const cells = [...sidesOf(corners).keys()].map((name) => CELLS.get(name) as Point);
  const distance = ([x, y]: Point) => Math.round(100 * Math.hypot(x + 0.5 - cx, y + 0.5 - cy));
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

export function heldAt(corners: Point[], [x, y]: Point): Point[] {
  const atOrigin = movedTo(corners, [0, 0]);
  const [hx, hy] = handleOf(atOrigin);
  return movedTo(atOrigin, [x - hx, y - hy]);
}

/** A quarter turn clockwise, about the cell by which it is held. */
export function turned(corners: Point[]): Point[] {
  return heldAt(
    corners.map(([x, y]) => [-y, x]),
    handleOf(corners),
  );
}

export function flipped(corners: Point[]): Point[] {
  const { left, top } = boundsOf(corners);
  return movedTo(
    corners.map(([x, y]) => [-x, y]),
    [left, top],
  );
}

export function placing(piece: string, corners: Point[]): string {
  const sorted = [...corners].sort(([ax, ay], [bx, by]) => ax - bx || ay - by);
  return `place ${piece} ${sorted.join(" ")}`;
}

export function isSameMine(one: Mine, other: Mine): boolean {
  const written = (mine: Mine) =>
    Object.entries(mine)
      .map((each) => placing(...each))
      .sort()
      .join();
  return written(one) === written(other);
}

/** Whether data from storage is pieces in their own shapes, inside the grid. Some may be missing. */
export function isMine(data: unknown): data is Mine {
  if (typeof data !== "object" || data === null) return false;
  return Object.entries(data).every(([piece, corners]) => {
    const isPoint = (each: unknown) => Array.isArray(each) && each.every(Number.isInteger);
    if (!Object.hasOwn(PIECES, piece) || !Array.isArray(corners) || !corners.every(isPoint))
      return false;
    const { left, top } = boundsOf(corners);
    let shape = cornersOf(piece);
    for (let way = 1; way <= 8; way++) {
      if (placing(piece, movedTo(shape, [left, top])) === placing(piece, corners)) return true;
      shape = way === 4 ? flipped(shape) : turned(shape);
    }
    return false;
  });
}
