/** A game's list of components. */

/** How many there are of each piece, by its name. */
export type Box = Record<string, number>;

/** Reads a list of components that the server has checked, such as "1 red 10, 4 x5". */
export function boxIn(line: string): Box {
  const entries = [...line.matchAll(/(\d+) ([^,]+)/g)];
  return Object.fromEntries(entries.map(([, count, name]) => [name, Number(count)]));
}

/** Returns each piece's name as many times as the box holds it. */
export function piecesIn(box: Box): string[] {
  return Object.entries(box).flatMap(([name, count]) => Array(count).fill(name));
}
