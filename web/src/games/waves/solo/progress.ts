/** How far a lone hunter has got, under rule 12. */
import { counted } from "../../../ui/words";
import { isMine, type Mine } from "../geometry";
import { type Answer, QUESTIONS } from "../tracer";

export const TRIES = 2;

export interface Progress {
  answers: Answer[];
  wrong: Mine[];
  /** The true mine is here only once the hunt is over. */
  end: { isSolved: boolean; mine: Mine; draft: Mine } | null;
}

export const UNBEGUN: Progress = { answers: [], wrong: [], end: null };

export function isSoundProgress({ answers, wrong, end }: Progress): boolean {
  const isAnswer = ({ question, exit, colour }: Answer) =>
    QUESTIONS.includes(question) &&
    (exit === null || QUESTIONS.includes(exit)) &&
    typeof colour === "string";
  return (
    answers.every(isAnswer) &&
    wrong.every(isMine) &&
    (end === null ? wrong.length < TRIES : isMine(end.mine) && isMine(end.draft))
  );
}

/** Only counts, so it spoils nothing. */
export function resultOf({ answers, wrong, end }: Progress, par: number | null): string {
  const asked = counted(answers.length, "question");
  if (end?.isSolved) {
    const against = par === null ? "" : ` (${againstPar(answers.length, par)})`;
    return `Solved in ${asked}${against}, on the ${wrong.length ? "second" : "first"} try.`;
  }
  const how = wrong.length < TRIES ? "Gave up" : "Out of tries";
  return `${how} after ${asked}${par === null ? "" : ` (par ${par})`}.`;
}

function againstPar(questions: number, par: number): string {
  if (questions === par) return `level with par ${par}`;
  return `${Math.abs(questions - par)} ${questions < par ? "under" : "over"} par ${par}`;
}
