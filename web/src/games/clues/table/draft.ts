import { COVERS } from "../pieces/pyramids";

/** What a player has done by hand: true for a colour that they ticked, in the order of ticking. */
export type Changes = Record<string, boolean>;

/**
 * Returns the colours of a draft guess, and those that no longer fit in it. A colour that has been
 * seen starts ticked. It pushes out one that lies bare in a nest, or else the one ticked last.
 */
export function draftOf(changes: Changes, seen: string[], bare: string[]) {
  const hunches = Object.keys(changes)
    .filter((colour) => changes[colour] && !seen.includes(colour))
    .sort((a, b) => Number(bare.includes(a)) - Number(bare.includes(b)));
  const wanted = [...seen.filter((colour) => changes[colour] !== false), ...hunches];
  return { ticked: wanted.slice(0, COVERS), displaced: wanted.slice(COVERS) };
}

/** Returns the changes after a tap on a colour. They leave out whatever was pushed out. */
export function toggled(ticked: string[], seen: string[], colour: string): Changes {
  const now = ticked.includes(colour)
    ? ticked.filter((each) => each !== colour)
    : [...ticked, colour];
  return Object.fromEntries([...now, ...seen].map((each) => [each, now.includes(each)]));
}
