import { t } from "../../../locales";
import { type Answer, isWave, NOTHING, type QuizMaster } from "../mine/tracer";
import { describeAnswer } from "../narration";

/** A puzzle has no diamond or blackbody, so there are no words for those. */
function describeDrafted({ question, exit, colour }: Answer): string {
  if (!isWave(question))
    return colour === NOTHING
      ? t("[it is a cell] On your sheet it holds nothing.")
      : t("[it is a cell] On your sheet it holds {colour, colour}.", { colour });
  return exit === question
    ? t("[it is a wave] On your sheet it came back, {colour, colour}.", { colour })
    : t("[it is a wave] On your sheet it came out at {exit, label}, {colour, colour}.", {
        exit,
        colour,
      });
}

/** Gives a puzzle's answer, and then what the draft gives in its place. */
export function describeMisfit(answer: Answer, draft: QuizMaster): string {
  return `${describeAnswer(answer)} ${describeDrafted(draft.answer(answer.question))}`;
}
