/**
 * A challenge as a URL's fragment: `v1-` and a number in base 36. Links are kept, so version 1
 * never changes. The number's bytes are a 1, a checksum of four, and then, scrambled by that sum:
 * for each piece in ORDER its count of corners and each corner as 9x + y, then the name in UTF-8.
 */
import { t } from "../../../locales";
import { isWholeMine, type Mine, type Point, piecesInPlay } from "../mine/geometry";
import { cleanName } from "../referee/wording";

const ORDER = ["red", "yellow", "blue", "white-triangle", "white-rhombus", "diamond", "blackbody"];
const ROWS_OF_POINTS = 9;
const MAX_DIGITS = 300;

const DAMAGED = t("This link is damaged or cut short. Ask for it again, and open the whole of it.");
const TOO_NEW = t("This link was made by a newer prismbox, which is needed to open it.");

export interface ChallengeData {
  mine: Mine;
  /** The builder's name, which may be empty. */
  name: string;
}

export function piecesOf(mine: Mine): string[] {
  return piecesInPlay({ diamond: "diamond" in mine, blackbody: "blackbody" in mine });
}

/** Returns the FNV-1a hash. */
function checksum(bytes: number[]): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Scrambles or unscrambles the bytes. This hides a mine from a glance, but is not encryption. */
function scrambled(bytes: number[], sum: number): number[] {
  let state = sum;
  return bytes.map((byte) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return byte ^ (state >>> 24);
  });
}

export function encodeChallenge({ mine, name }: ChallengeData): string {
  const plain = ORDER.flatMap((piece) => {
    const corners = (mine[piece] ?? []).map(([x, y]) => x * ROWS_OF_POINTS + y);
    return [corners.length, ...corners.sort((a, b) => a - b)];
  }).concat(...new TextEncoder().encode(cleanName(name)));
  const sum = checksum(plain);
  const append = (number: bigint, byte: number) => number * 256n + BigInt(byte);
  return `v1-${scrambled(plain, sum)
    .reduce(append, 2n ** 32n + BigInt(sum))
    .toString(36)}`;
}

/** Returns the challenge, or an error message. It ignores punctuation that a chat appended. */
export function decodeChallenge(fragment: string): ChallengeData | string {
  const [, version, digits = ""] = /^v(\d+)-([0-9a-z]*)/.exec(fragment.toLowerCase()) ?? [];
  if (Number(version) > 1) return TOO_NEW;
  if (version !== "1" || digits.length > MAX_DIGITS) return DAMAGED;
  let number = [...digits].reduce(
    (sum, digit) => sum * 36n + BigInt(Number.parseInt(digit, 36)),
    0n,
  );
  const bytes: number[] = [];
  for (; number >= 2n ** 33n; number /= 256n) bytes.unshift(Number(number % 256n));
  const sum = Number(number - 2n ** 32n);
  const plain = scrambled(bytes, sum);
  if (checksum(plain) !== sum) return DAMAGED;

  const mine: Mine = {};
  for (const piece of ORDER) {
    const corners = plain.splice(0, plain.shift() ?? 0);
    if (corners.length)
      mine[piece] = corners.map(
        (at): Point => [Math.floor(at / ROWS_OF_POINTS), at % ROWS_OF_POINTS],
      );
  }
  const name = cleanName(new TextDecoder().decode(new Uint8Array(plain)));
  return isWholeMine(mine, piecesOf(mine)) ? { mine, name } : DAMAGED;
}
