import { useLayoutEffect, useState } from "preact/hooks";
import { Link } from "../../../app/router";
import { t } from "../../../locales";
import { transport } from "../../../transport";
import type { Puzzle } from "../../../transport/calls.gen";
import { classes } from "../../../ui/classes";
import { Button, Confirm } from "../../../ui/controls";
import { useStored } from "../../../ui/storage";
import { Answers } from "../board/Answers";
import { OpenMine } from "../board/OpenMine";
import { describeMisfit } from "../explanation/misfit";
import { useDeduction } from "../explanation/stepping";
import { BASE_PIECES, isWholeMine } from "../mine/geometry";
import { answerTo, QuizMaster } from "../mine/tracer";
import { describeAnswer } from "../narration";
import { useReply, Waiting } from "../reply";
import { BLANK, type SheetState, useDraft, useSheet } from "../sheet/draft";
import { draftNotice, Workbench } from "../sheet/SheetTools";
import { DASHES_SHOW, TAP_ANY_LABEL } from "../words";
import { PuzzleHint, PuzzleSolution } from "./PuzzleSteps";
import { firstUnsolved, nextNumber, useProgress } from "./progress";
import { notesOf, pathOf, solutionOf } from "./series";

function isStep(at: number | null): boolean {
  return at === null || (Number.isInteger(at) && at >= 0);
}

export function LoadedPuzzle({ puzzle }: { puzzle: Puzzle }) {
  const { grade, number, answers } = puzzle;
  const key = `waves.puzzles.${grade}.${number}`;
  const draft = useDraft(key);
  const [step, setStep] = useStored<number | null>(`${key}.step`, null, isStep);
  const [isHinting, setHinting] = useState(false);
  const [givingUp, setGivingUp] = useState<"asking" | "confirmed" | null>(null);
  const solution = useReply(givingUp === "confirmed" ? "solution" : null, () => solutionOf(puzzle));

  const master = new QuizMaster(draft.mine);
  const fitting = answers.filter((answer) => master.fits(answer)).length;
  const isSolved = isWholeMine(draft.mine, BASE_PIECES) && fitting === answers.length;
  const open = isSolved ? draft.mine : solution.value;
  const sheet = useSheet(BASE_PIECES, draft, answers, !open);
  const { selected, select, choose, hasDraft } = sheet;
  const { solved, saveProgress } = useProgress(grade);
  useLayoutEffect(() => {
    if (hasDraft) saveProgress(number, isSolved);
    if (isSolved) draft.clearHistory();
  }, [hasDraft, isSolved]);

  const hint = useDeduction(`${key}.deductions`, sheet, isHinting, (claims) =>
    transport.call("waves_next_step", { notes: notesOf(puzzle), ...claims }),
  );
  if (step !== null)
    return (
      <PuzzleSolution sheet={sheet} at={step} onTurn={setStep} onClose={() => setStep(null)} />
    );
  if (isHinting) return <PuzzleHint hint={hint} sheet={sheet} onClose={() => setHinting(false)} />;

  const showSteps = () => {
    setGivingUp(null);
    setStep(0);
  };
  const back = () => {
    if (isSolved) {
      draft.change(BLANK);
      hint.forget();
    }
    setGivingUp(null);
    sheet.setPencil(false);
    choose(null);
  };
  return (
    <main class={classes("workbench puzzle", { solved: isSolved })}>
      {open ? (
        <div class="workbench-board">
          <OpenMine
            label={t("The solution")}
            mine={open}
            answers={answers}
            selected={selected}
            onSelect={select}
            draft={draft.mine}
            isReplaying
          />
        </div>
      ) : (
        <Workbench sheet={sheet} offersPencil>
          <Button kind="button small" onTap={() => setHinting(true)}>
            {t("Hint")}
          </Button>
          <Button kind="button small" onTap={() => setGivingUp("asking")}>
            {t("Solution")}
          </Button>
        </Workbench>
      )}
      <section class="panel">
        <p class="status-text" role="status">
          {isSolved ? (
            <>
              <strong class="solved-title">{t("Solved!")}</strong>{" "}
              {t("Your mine gives {count, plural, one {the one answer} other {all # answers}}.", {
                count: answers.length,
              })}
            </>
          ) : open ? (
            <>
              <strong>{t("The solution.")}</strong> {hasDraft ? DASHES_SHOW : TAP_ANY_LABEL}
            </>
          ) : givingUp === "confirmed" ? (
            <Waiting reply={solution}>{t("Working out the solution…")}</Waiting>
          ) : (
            <>
              {hasDraft && (
                <strong>
                  {t(
                    "[answers that agree with the draft] {fitting, plural, other {# of {count, number} fit.}}",
                    { fitting, count: answers.length },
                  )}{" "}
                </strong>
              )}
              <span>{draftNotice(sheet) || adviceOn(sheet)}</span>
            </>
          )}
          {open && (
            <>
              {" "}
              <Button kind="link" onTap={showSteps}>
                {t("[the solution] See it step by step")}
              </Button>
            </>
          )}
        </p>
        {open && (
          <div class="actions">
            <Button onTap={back}>{isSolved ? t("Start again") : t("Back to your sheet")}</Button>
            <Link
              to={pathOf({ grade, number: firstUnsolved(nextNumber(number), solved) })}
              kind="button primary"
            >
              {t("Next puzzle")}
            </Link>
          </div>
        )}
        <Answers
          answers={[...answers].reverse()}
          draft={hasDraft && (isSolved || !open) ? master : undefined}
          selected={selected}
          onSelect={sheet.pick}
        />
      </section>
      {givingUp === "asking" && (
        <Confirm
          title={t("Show the solution?")}
          yes={t("[the solution] Show it")}
          onYes={() => setGivingUp("confirmed")}
          onClose={() => setGivingUp(null)}
        >
          <p>{t("You cannot unsee it. Your sheet stays as it is.")}</p>
          <Button onTap={showSteps}>{t("[the solution] Show it step by step")}</Button>
        </Confirm>
      )}
    </main>
  );
}

function adviceOn({ master, hasDraft, selected, answers }: SheetState): string {
  const answer = answerTo(selected, answers);
  if (answer)
    return hasDraft && !master.fits(answer)
      ? describeMisfit(answer, master)
      : describeAnswer(answer);
  return hasDraft
    ? t("Tap an answer to trace it through your gems.")
    : t("Drag the five gems onto the grid, so that they give every one of these answers.");
}
