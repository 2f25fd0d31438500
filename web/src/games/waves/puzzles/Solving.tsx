import { useLayoutEffect, useState } from "preact/hooks";
import { Bar } from "../../../app/Page";
import { Link } from "../../../app/router";
import { Button } from "../../../ui/Button";
import { Copyable } from "../../../ui/Copyable";
import { classes } from "../../../ui/classes";
import { Confirm, Dialog } from "../../../ui/Dialog";
import { useChoice } from "../../../ui/hooks";
import { Answers } from "../Answers";
import { answerTo } from "../Board";
import { BLANK, useDraft } from "../draft";
import type { Mine } from "../geometry";
import { outcome, told } from "../narration";
import { OpenMine } from "../OpenMine";
import { isWholeMine } from "../placement";
import { useReply, Waiting } from "../reply";
import type { Puzzle } from "../reports.gen";
import type { Chosen } from "../Sheet";
import { remarkOn } from "../SheetTools";
import { type Answer, QuizMaster } from "../tracer";
import { Workbench } from "../Workbench";
import { useProgress } from "./progress";
import { after, loadPuzzle, type Named, PIECES, pathOf, solutionOf, titleOf } from "./series";

export function Solving(named: Named) {
  const reply = useReply(pathOf(named), () => loadPuzzle(named));
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <Bar title={titleOf(named)}>
        <Button kind="nav" onTap={() => setSharing(true)}>
          Share
        </Button>
        <Link to="/waves/puzzles">Puzzles</Link>
      </Bar>
      {reply.value ? (
        <Working puzzle={reply.value} />
      ) : (
        <main class="page narrow">
          <p class="panel" role="status">
            <Waiting reply={reply}>Setting the puzzle…</Waiting>
          </p>
        </main>
      )}
      {isSharing && (
        <Dialog title="Share this puzzle" onClose={() => setSharing(false)}>
          <Copyable label="Puzzle link" text={location.origin + pathOf(named)} />
          <p class="note">
            The link holds nothing of your sheet. A friend with their own prismbox needs only the
            grade and the number.
          </p>
        </Dialog>
      )}
    </>
  );
}

function Working({ puzzle }: { puzzle: Puzzle }) {
  const { grade, number, answers } = puzzle;
  const draft = useDraft(`waves.puzzles.${grade}.${number}`);
  const [giving, setGiving] = useState<"asking" | "up" | null>(null);
  const solution = useReply(giving === "up" ? "solution" : null, () => solutionOf(puzzle));

  const master = new QuizMaster(draft.mine);
  const hasDraft = Object.keys(draft.mine).length > 0;
  const fitting = answers.filter((answer) => master.fits(answer)).length;
  const isSolved = isWholeMine(draft.mine, PIECES) && fitting === answers.length;
  const open = isSolved ? draft.mine : solution.value;
  const [selected, select] = useChoice<string>(!open);
  const [chosen, choose] = useChoice<Chosen>(!open);
  const { reach } = useProgress(grade);
  useLayoutEffect(() => {
    if (hasDraft) reach(number, isSolved);
    if (isSolved) draft.forgetPast();
  }, [hasDraft, isSolved]);

  const back = () => {
    if (isSolved) draft.change(BLANK);
    setGiving(null);
    choose(null);
  };
  return (
    <main class={classes("desk puzzle", { solved: isSolved })}>
      {open ? (
        <div class="desk-board">
          <OpenMine
            label="The solution"
            mine={open}
            answers={answers}
            selected={selected}
            onSelect={select}
            draft={draft.mine}
            isReplaying
          />
        </div>
      ) : (
        <Workbench
          pieces={PIECES}
          draft={draft}
          answers={answers}
          selected={selected}
          onSelect={select}
          chosen={chosen}
          onChoose={choose}
          offersPencil
        >
          <Button kind="button small" onTap={() => setGiving("asking")}>
            Show the solution
          </Button>
        </Workbench>
      )}
      <section class="panel">
        <p class="finding" role="status">
          {isSolved ? (
            <>
              <strong class="triumph">Solved!</strong> Your mine gives all {answers.length} answers.
            </>
          ) : open ? (
            <>
              <strong>The solution.</strong>{" "}
              {hasDraft ? "Dashes show what you misplaced." : "Tap any label to see its wave."}
            </>
          ) : giving === "up" ? (
            <Waiting reply={solution}>Working out the solution…</Waiting>
          ) : (
            <>
              {hasDraft && <strong>{`${fitting} of ${answers.length} fit. `}</strong>}
              {remarkOn(draft, chosen) || adviceOn(draft.mine, answerTo(selected, answers))}
            </>
          )}
        </p>
        {open && (
          <div class="actions">
            <Button onTap={back}>{isSolved ? "Start again" : "Back to your sheet"}</Button>
            <Link to={pathOf({ grade, number: after(number) })} kind="button primary">
              Next puzzle
            </Link>
          </div>
        )}
        <Answers
          answers={[...answers].reverse()}
          draft={hasDraft && (isSolved || !open) ? master : undefined}
          selected={selected}
          onSelect={(question) => {
            choose(null);
            select(question);
          }}
        />
      </section>
      {giving === "asking" && (
        <Confirm
          title="Show the solution?"
          yes="Show it"
          onYes={() => setGiving("up")}
          onClose={() => setGiving(null)}
        >
          <p>You cannot unsee it. Your sheet stays as it is.</p>
        </Confirm>
      )}
    </main>
  );
}

function adviceOn(mine: Mine, answer?: Answer): string {
  const placed = Object.keys(mine).length;
  if (answer) {
    const master = new QuizMaster(mine);
    const drafted = `On your sheet it ${outcome(master.answer(answer.question))}.`;
    return `${told(answer)} ${placed && !master.fits(answer) ? drafted : ""}`;
  }
  return placed
    ? "Tap an answer to trace it through your gems."
    : "Drag the five gems onto the grid, so that they give every one of these answers.";
}
