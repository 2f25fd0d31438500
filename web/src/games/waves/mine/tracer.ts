/** What a mine answers (rules 5 to 7). At a served table, the page uses this only for drafts. */
import type { AnswerData } from "../../../transport/calls.gen";
import {
  CELLS,
  cellName,
  colourOf,
  isInGrid,
  LABELS,
  type Mine,
  type Point,
  sidesOf,
  stepped,
} from "./geometry";

export type Answer = AnswerData;

/** A straight stretch of a wave, in the colour that it has by then. */
export interface Leg {
  from: Point;
  to: Point;
  colour: string;
}

export const ABSORBED = "absorbed";
export const NOTHING = "nothing";

const INGREDIENTS = ["red", "yellow", "blue", "white"];
/** The colours' names, indexed by their INGREDIENTS as bits. */
export const MIXES = [
  ...["transparent", "red", "yellow", "orange", "blue", "purple", "green", "black"],
  ...["white", "pink", "lemon", "light orange", "sky blue", "light purple", "light green", "grey"],
];

/** The answers that have no colour to paint. */
export const COLOURLESS = [NOTHING, ABSORBED, "transparent"];

export const QUESTIONS = [...LABELS.map((label) => label.name), ...CELLS.keys()];

export function isWave(question: string): boolean {
  return LABELS.some((label) => label.name === question);
}

export function isSameAnswer(one: Answer, other: Answer): boolean {
  return one.exit === other.exit && one.colour === other.colour;
}

/** Finds the answer to a question. A wave answers its exit label as well as its entry (rule 8). */
export function answerTo<T extends Answer>(question: string | null, answers: T[]): T | undefined {
  return answers.find((each) => question !== null && [each.question, each.exit].includes(question));
}

export class QuizMaster {
  private readonly cells = new Map<string, { colour: string; sides: number[] }>();

  constructor(mine: Mine) {
    for (const [piece, corners] of Object.entries(mine)) {
      for (const [cell, sides] of sidesOf(corners))
        this.cells.set(cell, { colour: colourOf(piece), sides });
    }
  }

  answer(question: string): Answer {
    if (isWave(question)) return this.trace(question).answer;
    return { question, exit: null, colour: this.cells.get(question)?.colour ?? NOTHING };
  }

  fits(answer: Answer): boolean {
    return isSameAnswer(this.answer(answer.question), answer);
  }

  /** A solution is right if no question tells it from the mine, so a twin is right (rule 10). */
  accepts(solution: Mine): boolean {
    const other = new QuizMaster(solution);
    return QUESTIONS.every((question) => this.fits(other.answer(question)));
  }

  trace(question: string): { answer: Answer; legs: Leg[] } {
    const start = LABELS.find((label) => label.name === question);
    if (!start) throw new Error(`There is no label ${question}.`);
    let { at, heading } = start;
    let from = middle(at);
    let mix = 0;
    const legs: Leg[] = [];
    const reach = (to: Point) => {
      legs.push({ from, to, colour: MIXES[mix] as string });
      from = to;
    };
    for (at = stepped(at, heading); isInGrid(at); at = stepped(at, heading)) {
      const met = this.cells.get(cellName(at));
      if (!met) continue;
      const cameIn = (heading + 2) % 4;
      const isSquareOn = met.sides.includes(cameIn);
      reach(stepped(middle(at), cameIn, isSquareOn ? 0.5 : 0));
      if (met.colour === ABSORBED)
        return { answer: { question, exit: null, colour: ABSORBED }, legs };
      if (INGREDIENTS.includes(met.colour)) mix |= 1 << INGREDIENTS.indexOf(met.colour);
      const open = [0, 1, 2, 3].find((side) => side !== cameIn && !met.sides.includes(side));
      heading = isSquareOn ? cameIn : (open as number);
    }
    reach(middle(at));
    const exit = LABELS.find((label) => label.at.join() === at.join())?.name ?? null;
    return { answer: { question, exit, colour: MIXES[mix] as string }, legs };
  }
}

/** Returns the middle of a cell or a label. */
export function middle([x, y]: Point): Point {
  return [x + 0.5, y + 0.5];
}
