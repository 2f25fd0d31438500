import { t } from "../../../locales";
import { formatNumber, signed } from "../../../ui/words";

interface Modifier {
  sign: string;
  name: string;
  effect: string;
}

const NAMED: Record<string, Modifier> = {
  "pass-left": {
    sign: "←",
    name: t("[a modifier's name] pass left"),
    effect: t("Whoever collects the tile must pass it to the next player."),
  },
  "pass-right": {
    sign: "→",
    name: t("[a modifier's name] pass right"),
    effect: t("Whoever collects the tile must pass it to the player before them."),
  },
  "double-total": {
    sign: "Σ×2",
    name: t("[a modifier's name] double total"),
    effect: t("It will double the round's score of whoever collects it."),
  },
  "half-total": {
    sign: "Σ÷2",
    name: t("[a modifier's name] half total"),
    effect: t("It will halve the round's score of whoever collects it."),
  },
};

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

function summandEffect(points: number): string {
  return points < 0
    ? t("The tile will count {points, number} less for whoever collects it.", { points: -points })
    : t("The tile will count {points, number} more for whoever collects it.", { points });
}

function factorEffect(factor: number): string {
  const times = Math.abs(factor);
  return factor < 0
    ? t(
        `The tile will count {times, plural, =1 {as its negative} =2 {minus twice}
        other {minus {times, spelt} times}} for whoever collects it.`,
        { times },
      )
    : t(
        `The tile will count {times, plural, =0 {nothing} =1 {as usual} =2 {twice}
        other {{times, spelt} times}} for whoever collects it.`,
        { times },
      );
}

/** Returns the words for a modifier, or undefined if the piece is a tile. */
export function modifierOf(piece: string): Modifier | undefined {
  if (isSummand(piece)) {
    const sign = signed(Number(piece));
    return { sign, name: sign, effect: summandEffect(Number(piece)) };
  }
  if (!isFactor(piece)) return NAMED[piece];
  const factor = Number(piece.slice(1));
  const sign = `×${formatNumber(factor)}`;
  return { sign, name: sign, effect: factorEffect(factor) };
}

export function modifierName(modifier: string): string {
  return modifierOf(modifier)?.name ?? modifier;
}

/** Returns a modifier's sign and then its name, as in "Σ×2, double total". */
export function signedName(modifier: string): string {
  const { sign = "", name = modifier } = modifierOf(modifier) ?? {};
  return changesValue(modifier) || modifier.startsWith("pass") ? name : `${sign}, ${name}`;
}
