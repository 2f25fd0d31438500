/** The legal actions, sorted by what the player touches: a piece, and then a cell. */
import { counted, figure, signed } from "../../ui/words";
import type { SpectrumTable } from "./narration";
import { type Cell, worth } from "./tiles";

export interface Choice {
  action: string;
  /** A tile's name, or a modifier's. */
  piece: string;
  cell: string;
  /** The colour of the blacks, where it changes what is collected. */
  declared?: string;
  collects: string[];
  value: number;
  modifiers: number;
}

export function choicesAt({ legal, previews, view }: SpectrumTable): Choice[] {
  const board = new Map(view.board.map((each) => [each.cell.join(), each]));
  return legal.flatMap((action) => {
    const [, piece, cell, declared] =
      /^(?:place|put) (.+) (?:at|in) (\S+)(?: as (\w+))?$/.exec(action) ?? [];
    if (!piece || !cell) return [];
    const collects = ((previews[action] ?? []) as Cell[]).map((each) => each.join());
    const value = worth(collects.map((each) => board.get(each)?.tile ?? piece));
    const modifiers = collects.filter((each) => board.get(each)?.modifier).length;
    return [{ action, piece, cell, declared, collects, value, modifiers }];
  });
}

/** As short as a cell can hold. */
export function gainOf({ collects, value, modifiers }: Choice): string {
  return collects.length ? `${signed(value)}${modifiers ? "?" : ""}` : "";
}

export function consequenceOf({ collects, value, modifiers }: Choice): string {
  if (!collects.length) return "It collects nothing: that takes three of a colour or number.";
  const inside = modifiers ? `, with ${counted(modifiers, "modifier")} inside` : "";
  return `There it collects ${collects.length} tiles worth ${figure(value)}${inside}.`;
}
