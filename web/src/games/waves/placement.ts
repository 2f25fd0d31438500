/** Which mines are legal (rule 4), and a random one. */
import {
  boundsOf,
  CELLS,
  cellName,
  cornersOf,
  flipped,
  HEIGHT,
  isInGrid,
  isMine,
  LABELS,
  type Mine,
  movedTo,
  type Point,
  pieceName,
  sidesOf,
  stepped,
  turned,
  WIDTH,
} from "./geometry";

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
      const fault = clash(one.sides, other.sides);
      const text = `The ${pieceName(one.piece)} and the ${pieceName(other.piece)} ${fault}.`;
      if (fault) faults.push({ pieces: [one.piece, other.piece], text });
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
      text: `The ${pieceName(piece)} is hidden: no wave meets it first.`,
    });
  }
  return faults;
}

function clash(one: Sides, other: Sides): string | null {
  const solid = [...one].flatMap(([cell, sides]) => sides.map((side) => ({ cell, side })));
  if (solid.some(({ cell, side }) => other.get(cell)?.includes(side))) return "overlap";
  const touches = solid.some(({ cell, side }) => {
    const beyond = cellName(stepped(CELLS.get(cell) as Point, side));
    return other.has(cell) || other.get(beyond)?.includes((side + 2) % 4);
  });
  return touches ? "share an edge, and may touch only at a point" : null;
}

/** Whether it is a legal mine of exactly these pieces. */
export function isWholeMine(mine: Mine, pieces: string[]): boolean {
  const hasAll = Object.keys(mine).length === pieces.length && pieces.every((each) => each in mine);
  return hasAll && isMine(mine) && !faultsIn(mine).length;
}

/** Throws all the pieces down until they land legally, so every legal mine is equally likely. */
export function randomMine(pieces: string[], random = secretRandom): Mine {
  const below = (count: number) => Math.floor(random() * count);
  const thrown = (piece: string): Point[] => {
    for (;;) {
      let corners = below(2) ? flipped(cornersOf(piece)) : cornersOf(piece);
      for (let turns = below(4); turns > 0; turns--) corners = turned(corners);
      const [x, y] = [below(WIDTH), below(HEIGHT)];
      const { width, height } = boundsOf(corners);
      if (x + width <= WIDTH && y + height <= HEIGHT) return movedTo(corners, [x, y]);
    }
  };
  for (;;) {
    const mine = Object.fromEntries(pieces.map((piece) => [piece, thrown(piece)]));
    if (!faultsIn(mine).length) return mine;
  }
}

/** Unlike `crypto.randomUUID`, this exists over plain HTTP. */
export function secretRandom(): number {
  return (crypto.getRandomValues(new Uint32Array(1))[0] as number) / 2 ** 32;
}
