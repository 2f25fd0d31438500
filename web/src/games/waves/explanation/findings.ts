/** What proved steps have found, and how that joins what a player has on their sheet. */
import type { Findings, ProvedStep } from "../../../transport/calls.gen";
import { CELLS, isMine, type Mine, PIECES, placeAction, sidesOf } from "../mine/geometry";

export const NO_FINDINGS: Findings = { empty: [], gems: {}, lines: {} };

interface Sheet {
  mine: Mine;
  marks: string[];
}

export function isFindings({ empty, gems, lines }: Findings): boolean {
  const isGem = (gem: string) => gem === "white" || gem in PIECES;
  const isLine = (line: string) => CELLS.has(`${line}1`) || CELLS.has(`A${line}`);
  return (
    empty.every((name) => CELLS.has(name)) &&
    isMine(gems as Mine) &&
    Object.entries(lines).every(([gem, each]) => isGem(gem) && each.every(isLine))
  );
}

function union(one: string[] = [], other: string[] = []): string[] {
  return [...new Set([...one, ...other])];
}

/** Where both place a gem, the second's place is taken. */
function joined(one: Findings, other: Findings): Findings {
  const gems = Object.keys({ ...one.lines, ...other.lines });
  return {
    empty: union(one.empty, other.empty),
    gems: { ...one.gems, ...other.gems },
    lines: Object.fromEntries(gems.map((gem) => [gem, union(one.lines[gem], other.lines[gem])])),
  };
}

export function knownAfter({ known, found, then_empty }: ProvedStep): Findings {
  return joined(known, { ...found, empty: [...found.empty, ...then_empty] });
}

/** Returns all that the next step may go on from. Python drops whatever is not proved. */
export function claimsOf({ mine, marks }: Sheet, shown: Findings): Findings {
  return joined({ empty: marks, gems: mine, lines: {} }, shown);
}

/** Returns the sheet with these findings on it, or null if it has them all. */
export function sheetWith({ mine, marks }: Sheet, { empty, gems }: Findings): Sheet | null {
  const proved = gems as Mine;
  const isThere = (piece: string) =>
    placeAction(piece, proved[piece] ?? []) === placeAction(piece, mine[piece] ?? []);
  if (Object.keys(proved).every(isThere) && empty.every((name) => marks.includes(name)))
    return null;
  const filled = Object.values(proved).flatMap((corners) => [...sidesOf(corners).keys()]);
  return {
    mine: { ...mine, ...proved },
    marks: union(marks, empty).filter((name) => !filled.includes(name)),
  };
}
