import { signed } from "../../../ui/words";
import { type Cell, faceValue } from "../pieces/tiles";
import type { SpectrumTable } from "../types.gen";

/** A legal action, parsed into what the player taps: a piece, and then a cell. */
export interface Choice {
  action: string;
  /** A tile's name, or a modifier's. */
  piece: string;
  cell: string;
  /** The colour of the blacks, where it changes what is collected. */
  declared?: string;
  /** The cells that it would collect, their face value, and how many modifiers they hold. */
  collects: string[];
  value: number;
  modifiers: number;
}

export function choicesOf({ legal, previews, view }: SpectrumTable): Choice[] {
  const board = new Map(view.board.map((each) => [each.cell.join(), each]));
  return legal.flatMap((action) => {
    const [, piece, cell, declared] =
      /^(?:place|put) (.+) (?:at|in) (\S+)(?: as (\w+))?$/.exec(action) ?? [];
    if (!piece || !cell) return [];
    const collects = ((previews[action] ?? []) as Cell[]).map((each) => each.join());
    const value = faceValue(collects.map((each) => board.get(each)?.tile ?? piece));
    const modifiers = collects.filter((each) => board.get(each)?.modifier).length;
    return [{ action, piece, cell, declared, collects, value, modifiers }];
  });
}

/** Returns a cell's choices, the best first. It has several if the blacks' colour matters. */
export function choicesAt(choices: Choice[], cell: string | null): Choice[] {
  return choices
    .filter((choice) => choice.cell === cell)
    .sort((a, b) => b.value - a.value || b.collects.length - a.collects.length);
}

/** Returns what a choice collects, in few enough characters to fit in a cell. */
export function gainOf({ collects, value, modifiers }: Choice): string {
  return collects.length ? `${signed(value)}${modifiers ? "?" : ""}` : "";
}

/** Returns the amounts that a cell's choices collect. Collecting nothing counts only if it is best. */
export function gainsOf(choices: Choice[]): string[] {
  const gains = choices.map(gainOf).filter(Boolean);
  return [...new Set(gains.length && !choices[0]?.collects.length ? ["0", ...gains] : gains)];
}
