/** The grid and the pieces (rules 1 to 4). A mine has the same form as in the Python API. */
import { t } from "../../../locales";
import { gemKey } from "../words";

export type Point = [x: number, y: number];
export type Mine = Record<string, Point[]>;

export const WIDTH = 10;
export const HEIGHT = 8;
/** North, east, south and west. A direction is an index into this list. */
const STEPS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function outline(corners: string): Point[] {
  return corners.split(" ").map((corner) => corner.split(",").map(Number) as Point);
}

/** The pieces, in the order in which a mine is submitted. */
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

export const BASE_PIECES = piecesInPlay({ diamond: false, blackbody: false });

export function colourOf(piece: string): string {
  return PIECES[piece]?.colour ?? "";
}

export function cornersOf(piece: string): Point[] {
  return PIECES[piece]?.corners ?? [];
}

interface Label {
  name: string;
  /** Its position, just outside the grid. */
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

/** Returns the edges, clockwise. Pieces are convex, so angles from the centre order the corners. */
export function edgesOf(corners: Point[]): [Point, Point][] {
  const [cx, cy] = centreOf(corners);
  const angle = ([x, y]: Point) => Math.atan2(y - cy, x - cx);
  const around = [...corners].sort((a, b) => angle(a) - angle(b));
  return around.map((corner, at) => [corner, around[(at + 1) % around.length] as Point]);
}

/** Returns the filled sides of each cell that the piece covers: four, or two for half a cell. */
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

/** Moves the piece's bounding box to that point, or as near as the grid allows. */
export function movedTo(corners: Point[], [toX, toY]: Point): Point[] {
  const { left, top, width, height } = boundsOf(corners);
  const dx = Math.min(Math.max(Math.round(toX), 0), WIDTH - width) - left;
  const dy = Math.min(Math.max(Math.round(toY), 0), HEIGHT - height) - top;
  return corners.map(([x, y]) => [x + dx, y + dy]);
}

/** Returns the cell by which a piece is held: the one of its cells nearest to its centre. */
function gripCellOf(corners: Point[]): Point {
  const [cx, cy] = centreOf(corners);
  const cells = [...sidesOf(corners).keys()].map((name) => CELLS.get(name) as Point);
  const distance = ([x, y]: Point) => Math.round(100 * Math.hypot(x + 0.5 - cx, y + 0.5 - cy));
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

/** Moves the piece so that the cell by which it is held is this cell. */
export function heldAt(corners: Point[], [x, y]: Point): Point[] {
  const atOrigin = movedTo(corners, [0, 0]);
  const [hx, hy] = gripCellOf(atOrigin);
  return movedTo(atOrigin, [x - hx, y - hy]);
}

/** Turns the piece a quarter turn clockwise, about the cell by which it is held. */
export function turned(corners: Point[]): Point[] {
  return heldAt(
    corners.map(([x, y]) => [-y, x]),
    gripCellOf(corners),
  );
}

export function flipped(corners: Point[]): Point[] {
  const { left, top } = boundsOf(corners);
  return movedTo(
    corners.map(([x, y]) => [-x, y]),
    [left, top],
  );
}

export function placeAction(piece: string, corners: Point[]): string {
  const sorted = [...corners].sort(([ax, ay], [bx, by]) => ax - bx || ay - by);
  return `place ${piece} ${sorted.join(" ")}`;
}

export function isSameMine(one: Mine, other: Mine): boolean {
  const written = (mine: Mine) =>
    Object.entries(mine)
      .map((each) => placeAction(...each))
      .sort()
      .join();
  return written(one) === written(other);
}

/** Checks that stored data is pieces of the right shapes, inside the grid. Some may be missing. */
export function isMine(data: unknown): data is Mine {
  if (typeof data !== "object" || data === null) return false;
  return Object.entries(data).every(([piece, corners]) => {
    const isPoint = (each: unknown) => Array.isArray(each) && each.every(Number.isInteger);
    if (!Object.hasOwn(PIECES, piece) || !Array.isArray(corners) || !corners.every(isPoint))
      return false;
    const { left, top } = boundsOf(corners);
    let shape = cornersOf(piece);
    for (let way = 1; way <= 8; way++) {
      if (placeAction(piece, movedTo(shape, [left, top])) === placeAction(piece, corners))
        return true;
      shape = way === 4 ? flipped(shape) : turned(shape);
    }
    return false;
  });
}

interface Fault {
  pieces: string[];
  text: string;
}

type Sides = Map<string, number[]>;

export function faultsIn(mine: Mine): Fault[] {
  const placed = Object.entries(mine).map(([piece, corners]) => ({
    piece,
    sides: sidesOf(corners),
  }));
  const faults: Fault[] = [];
  for (const [at, one] of placed.entries()) {
    for (const other of placed.slice(at + 1)) {
      const kind = clash(one.sides, other.sides);
      if (!kind) continue;
      const [first, second] = [gemKey(one.piece), gemKey(other.piece)];
      const text =
        kind === "overlap"
          ? t("The {first, gem} and the {second, gem} overlap.", { first, second })
          : t(
              `The {first, gem} and the {second, gem} share an edge, and may touch only at a
              point.`,
              { first, second },
            );
      faults.push({ pieces: [one.piece, other.piece], text });
    }
  }
  const metFirst = LABELS.flatMap(({ at, heading }) => {
    for (let cell = stepped(at, heading); isInGrid(cell); cell = stepped(cell, heading)) {
      const here = placed.filter(({ sides }) => sides.has(cellName(cell)));
      if (here.length) return here;
    }
    return [];
  });
  for (const { piece } of placed.filter((each) => !metFirst.includes(each))) {
    faults.push({
      pieces: [piece],
      text: t("The {gem, gem} is hidden: no wave meets it first.", { gem: gemKey(piece) }),
    });
  }
  return faults;
}

function clash(one: Sides, other: Sides): "overlap" | "edge" | null {
  const solid = [...one].flatMap(([cell, sides]) => sides.map((side) => ({ cell, side })));
  if (solid.some(({ cell, side }) => other.get(cell)?.includes(side))) return "overlap";
  const touches = solid.some(({ cell, side }) => {
    const beyond = cellName(stepped(CELLS.get(cell) as Point, side));
    return other.has(cell) || other.get(beyond)?.includes((side + 2) % 4);
  });
  return touches ? "edge" : null;
}

export function isWholeMine(mine: Mine, pieces: string[]): boolean {
  const hasAll = Object.keys(mine).length === pieces.length && pieces.every((each) => each in mine);
  return hasAll && isMine(mine) && !faultsIn(mine).length;
}

/** Places all the pieces at random until they lie legally, so all mines are equally likely. */
export function randomMine(pieces: string[], random = secretRandom): Mine {
  const below = (count: number) => Math.floor(random() * count);
  const randomPlacement = (piece: string): Point[] => {
    for (;;) {
      let corners = below(2) ? flipped(cornersOf(piece)) : cornersOf(piece);
      for (let turns = below(4); turns > 0; turns--) corners = turned(corners);
      const [x, y] = [below(WIDTH), below(HEIGHT)];
      const { width, height } = boundsOf(corners);
      if (x + width <= WIDTH && y + height <= HEIGHT) return movedTo(corners, [x, y]);
    }
  };
  for (;;) {
    const mine = Object.fromEntries(pieces.map((piece) => [piece, randomPlacement(piece)]));
    if (!faultsIn(mine).length) return mine;
  }
}

/** Returns an unpredictable number from 0 to 1. `getRandomValues` works over plain HTTP too. */
export function secretRandom(): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32;
}
