/** Words that several of the Waves pages use. `who` is always from `voice.who`. */
import { t } from "../../locales";

const NAMED_BY_COLOUR = ["red", "yellow", "blue", "white"];

/** Returns the value for a message's `{piece, gem}`, from a piece's id or a gem's colour. */
export function gemKey(piece: string): string {
  return NAMED_BY_COLOUR.includes(piece) ? `${piece} gem` : piece.replace("-", " ");
}

/** Returns a piece's name as a label. */
export function gemName(piece: string): string {
  return t("{gem, gem}", { gem: gemKey(piece) });
}

export const TAP_ANY_LABEL = t("Tap any label to see its wave.");
export const DASHES_SHOW = t("Dashes show what you misplaced.");

export function questionCount(count: number): string {
  return t("{count, plural, one {# question} other {# questions}}", { count });
}

export function triesLeftLabel(count: number): string {
  return t("{count, plural, one {# try} other {# tries}} left", { count });
}

/** Names a mine by its builder, which only a duel needs. */
export function mineName(who: string | null): string {
  if (who === null) return t("[where the gems are hidden] The mine");
  return t("{who, select, You {Your mine} other {{who, player}'s mine}}", { who });
}

export function turnHeadline(who: string, isLast = false): string {
  return isLast
    ? t("{who, select, You {Your last turn.} other {{who, player}'s last turn.}}", { who })
    : t("{who, select, You {Your turn.} other {{who, player}'s turn.}}", { who });
}

export function solvedAfter(who: string, count: number): string {
  return t("{who, player} solved it after {count, plural, one {# question} other {# questions}}.", {
    who,
    count,
  });
}

/** Says what a wrong solution costs a hunter with this many tries left. */
export function ifWrongWith(left: number): string {
  if (left <= 1) return t("This is your last try.");
  return t("If it is wrong, you have {count, plural, one {# more try} other {# more tries}}.", {
    count: left - 1,
  });
}
