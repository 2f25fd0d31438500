import { formatNumber, signed } from "../../../ui/words";

interface Modifier {
  sign: string;
  name: string;
  effect: string;
}

const NAMED: Record<string, Modifier> = {
  "pass-left": {
    sign: "←",
    name: "pass left",
    effect: "Whoever collects the tile must pass it to the next player.",
  },
  "pass-right": {
    sign: "→",
    name: "pass right",
    effect: "Whoever collects the tile must pass it to the player before them.",
  },
  "double-total": {
    sign: "Σ×2",
    name: "double total",
    effect: "It will double the round's score of whoever collects it.",
  },
  "half-total": {
    sign: "Σ÷2",
    name: "half total",
    effect: "It will halve the round's score of whoever collects it.",
  },
};
const TIMES = "nothing once twice three four five six seven eight nine ten".split(" ");

/** Says whether the piece is a modifier that multiplies its tile, as `x5` does. */
export function isFactor(piece: string): boolean {
  return /^x-?\d+$/.test(piece);
}

/** Says whether the piece is a modifier that is added to its tile, as `+50` is. */
export function isSummand(piece: string): boolean {
  return /^[-+]\d+$/.test(piece);
}

/** Says whether the piece is a modifier that changes what its own tile counts. */
export function changesValue(piece: string): boolean {
  return isFactor(piece) || isSummand(piece);
}

/** Returns the words for a modifier, or undefined if the piece is a tile. */
export function modifierOf(piece: string): Modifier | undefined {
  if (isSummand(piece)) {
    const points = Number(piece);
    const change = `${Math.abs(points)} ${points < 0 ? "less" : "more"}`;
    const effect = `The tile will count ${change} for whoever collects it.`;
    return { sign: signed(points), name: signed(points), effect };
  }
  if (!isFactor(piece)) return NAMED[piece];
  const factor = Number(piece.slice(1));
  const size = Math.abs(factor);
  const times = `${factor < 0 ? "minus " : ""}${TIMES[size]}${size > 2 ? " times" : ""}`;
  const plain = { 1: "as usual", "-1": "as its negative" }[factor];
  const sign = `×${formatNumber(factor)}`;
  return {
    sign,
    name: sign,
    effect: `The tile will count ${plain ?? times} for whoever collects it.`,
  };
}

export function modifierName(modifier: string): string {
  return modifierOf(modifier)?.name ?? modifier;
}

/** Returns a modifier's sign and then its name, as in "Σ×2, double total". */
export function signedName(modifier: string): string {
  const { sign = "", name = modifier } = modifierOf(modifier) ?? {};
  return sign === name || modifier.startsWith("pass") ? name : `${sign}, ${name}`;
}
