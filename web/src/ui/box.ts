/** How many there are of each piece, by its name. */
export type Box = Record<string, number>;

/** From a list on one line, as the server has checked it: "1 red 10, 4 x5". */
export function boxIn(line: string): Box {
  const entries = [...line.matchAll(/(\d+) ([^,]+)/g)];
  return Object.fromEntries(entries.map(([, count, name]) => [name, Number(count)]));
}

/** Each piece as often as it is there. */
export function piecesIn(box: Box): string[] {
  return Object.entries(box).flatMap(([name, count]) => Array(count).fill(name));
}
