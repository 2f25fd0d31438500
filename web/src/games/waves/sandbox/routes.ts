/** The waves of a mine that is being arranged: which gems they meet, and how to say so. */
import { t } from "../../../locales";
import { lengthOf } from "../board/tags";
import { cellName, colourOf, faultsIn, LABELS, type Mine, sidesOf } from "../mine/geometry";
import { ABSORBED, type Answer, answerTo, type Leg, QuizMaster } from "../mine/tracer";
import { gemKey } from "../words";

export interface Wave {
  answer: Answer;
  legs: Leg[];
}

export interface Meeting {
  piece: string;
  cell: string;
  /** Whether it met a flat side, and not a slope. */
  isSquareOn: boolean;
  /** The wave's colour afterwards. */
  colour: string;
}

/** The rules give no route through gems that overlap or share an edge, so those are left out. */
export function traceable(mine: Mine): Mine {
  const clashing = faultsIn(mine).flatMap(({ pieces }) => (pieces.length > 1 ? pieces : []));
  return Object.fromEntries(Object.entries(mine).filter(([piece]) => !clashing.includes(piece)));
}

/** Returns each route once, since it is the same from either end. */
export function wavesThrough(mine: Mine): Wave[] {
  const master = new QuizMaster(mine);
  const waves: Wave[] = [];
  for (const { name } of LABELS) {
    const answers = waves.map(({ answer }) => answer);
    if (!answerTo(name, answers)) waves.push(master.trace(name));
  }
  return waves;
}

export function meetingsOf({ answer, legs }: Wave, mine: Mine): Meeting[] {
  return (answer.exit ? legs.slice(0, -1) : legs).map((leg, at) => {
    const { from, to } = leg;
    // A flat side is on a cell's edge, so the gem's cell is a little further on.
    const beyond = (axis: 0 | 1) =>
      Math.floor(to[axis] + (to[axis] - from[axis]) / lengthOf(leg) / 4);
    const cell = cellName([beyond(0), beyond(1)]);
    return {
      piece: Object.keys(mine).find((piece) => sidesOf(mine[piece] ?? []).has(cell)) as string,
      cell,
      isSquareOn: to.some(Number.isInteger),
      colour: legs[at + 1]?.colour ?? ABSORBED,
    };
  });
}

export function describeMeeting({ piece, cell, isSquareOn, colour }: Meeting): string {
  const gem = gemKey(piece);
  if (colour === ABSORBED)
    return t("[it is a wave] The {gem, gem} absorbed it at {cell, label}.", { gem, cell });
  return isSquareOn
    ? t("[it is a wave] The {gem, gem} sent it back at {cell, label}.", { gem, cell })
    : t("[it is a wave] The {gem, gem} turned it at {cell, label}.", { gem, cell });
}

/** Says what a wave met, and why it has its colour. */
export function explainWave(meetings: Meeting[]): string {
  const [first, last] = [meetings[0], meetings.at(-1)];
  if (!first || !last)
    return t("[it is a wave] It met no gem, so it ran straight and took no colour.");
  const pieces = [...new Set(meetings.map(({ piece }) => piece))];
  const gems = pieces.map((piece) =>
    t("[an object, in the list after It met] the {gem, gem}", { gem: gemKey(piece) }),
  );
  const met =
    meetings.length === 1
      ? describeMeeting(first)
      : t("[it is a wave] It met {gems, list}.", { gems });
  if (last.colour === ABSORBED)
    return `${met} ${t("[it is a wave] It never came out, so it has no colour.")}`;
  const added = pieces.filter((piece) => piece !== "diamond").map(colourOf);
  const colours = [...new Set(added)];
  const flat = meetings.length > 1 && meetings.find(({ isSquareOn }) => isSquareOn);
  const sentences = [
    met,
    flat && t("[it is a wave] A flat side at {cell, label} sent it back.", { cell: flat.cell }),
    colours.length > 1 &&
      t("{colours, colour, capital} make {mix, colour}.", { colours, mix: last.colour }),
    added.length === 1 &&
      t("[it is a wave] That made it {colour, colour}.", { colour: last.colour }),
    added.length > colours.length && t("White counts once."),
    added.length < pieces.length && t("The diamond adds no colour."),
  ];
  return sentences.filter(Boolean).join(" ");
}
