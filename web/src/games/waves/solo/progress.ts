/** A lone hunt, as this browser keeps it, and the steps that take it on (rule 12). */
import { t } from "../../../locales";
import { BASE_PIECES, isMine, type Mine, placeAction } from "../mine/geometry";
import { type Answer, isWave, QUESTIONS } from "../mine/tracer";

export const TRIES = 2;

/** What the hunter asks of whoever holds the mine. */
export type Step =
  { type: "question"; question: string } | { type: "solution" | "give up"; draft: Mine };

export interface Progress {
  answers: Answer[];
  wrong: Mine[];
  /** The true mine is here only once the hunt is over. */
  end: { isSolved: boolean; mine: Mine; draft: Mine } | null;
  /** The step that has no reply yet. It is kept, so that it is sent again after a reload. */
  pending?: Step;
}

export const NO_PROGRESS: Progress = { answers: [], wrong: [], end: null };

export function isValidProgress({ answers, wrong, end, pending }: Progress): boolean {
  const isAnswer = ({ question, exit, colour }: Answer) =>
    QUESTIONS.includes(question) &&
    (exit === null || QUESTIONS.includes(exit)) &&
    typeof colour === "string";
  const isStep = (step: Step) =>
    step.type === "question" ? QUESTIONS.includes(step.question) : isMine(step.draft);
  return (
    answers.every(isAnswer) &&
    wrong.every(isMine) &&
    (!pending || isStep(pending)) &&
    (end === null ? wrong.length < TRIES : isMine(end.mine) && isMine(end.draft))
  );
}

/** Answers for the hidden mine: the server, or the page itself. Its errors are fit to show. */
export interface MineHolder {
  answer(question: string): Promise<Answer>;
  accepts(solution: Mine): Promise<boolean>;
  reveal(): Promise<Mine>;
}

/** Returns the progress after a step. The holder keeps nothing, so this can be tried again. */
export async function afterStep(
  { answers, wrong }: Progress,
  step: Step,
  holder: MineHolder,
): Promise<Progress> {
  if (step.type === "question")
    return { answers: [...answers, await holder.answer(step.question)], wrong, end: null };
  const { type, draft } = step;
  const isSolved = type === "solution" && (await holder.accepts(draft));
  const isMiss = type === "solution" && !isSolved;
  const missed = isMiss ? [...wrong, draft] : wrong;
  const goesOn = isMiss && missed.length < TRIES;
  const end = goesOn ? null : { isSolved, mine: await holder.reveal(), draft };
  return { answers, wrong: missed, end };
}

interface Actions {
  actions: { seat: number; action: string }[];
}

/** Returns a finished hunt's record. A solution with no place in `solvedAfter` comes last. */
export function recordOf({ answers, wrong, end }: Progress, solvedAfter: number[]) {
  const asked = answers.map(({ question }) => [
    `${isWave(question) ? "wave" : "cell"} ${question}`,
  ]);
  const solutions = end?.isSolved ? [...wrong, end.draft] : wrong;
  const moves = solutions.reduce((before, mine, at) => {
    const places = BASE_PIECES.map((piece) => placeAction(piece, mine[piece] ?? []));
    const index = (solvedAfter[at] ?? asked.length) + at;
    return [...before.slice(0, index), ["solve", ...places], ...before.slice(index)];
  }, asked);
  if (!end?.isSolved && wrong.length < TRIES) moves.push(["resign"]);
  return {
    format: 1,
    game: "waves",
    rules: 1,
    options: {
      players: 1,
      master: "player",
      tries: 0,
      diamond: false,
      blackbody: false,
      hints: false,
    },
    chance: { starter: 0, mine: end?.mine },
    actions: moves.flat().map((action) => ({ seat: 0, action })),
  };
}

export function questionsIn(record: object, seat: number): number {
  const { actions } = record as Actions;
  return actions.filter((each) => each.seat === seat && /^(wave|cell) /.test(each.action)).length;
}

/** Returns the result in words. It has only counts, so sharing it does not spoil the mine. */
export function resultOf({ answers, wrong, end }: Progress, par: number | null): string {
  const count = answers.length;
  const note = par === null ? "" : againstPar(end?.isSolved ? count : null, par);
  const hasPar = par !== null;
  if (end?.isSolved) {
    return t(
      `Solved in {count, plural, one {# question} other {# questions}}{hasPar, select,
    true { ({note})} other {}}, on the {isFirst, select, true {first} other {second}} try.`,
      { count, hasPar, note, isFirst: !wrong.length },
    );
  }
  return t(
    `{gaveUp, select, true {Gave up} other {Out of tries}} after {count, plural, one {# question}
  other {# questions}}{hasPar, select, true { ({note})} other {}}.`,
    { count, hasPar, note, gaveUp: wrong.length < TRIES },
  );
}

/** Returns the note that goes in brackets after a result. An unsolved hunt has no score. */
function againstPar(score: number | null, par: number): string {
  if (score === null) return t("[the expert's score, in brackets] par {par, number}", { par });
  if (score === par) return t("level with par {par, number}", { par });
  const gap = Math.abs(score - par);
  return score < par
    ? t("[fewer questions than the expert] {gap, number} under par {par, number}", { gap, par })
    : t("[more questions than the expert] {gap, number} over par {par, number}", { gap, par });
}
