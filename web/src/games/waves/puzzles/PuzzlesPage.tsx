import { useLayoutEffect, useState } from "preact/hooks";
import { urlOf } from "../../../app/address";
import { Bar, ErrorMessage } from "../../../app/Page";
import { go, Link, useQuery } from "../../../app/router";
import type { Puzzle } from "../../../transport/calls.gen";
import { classes } from "../../../ui/classes";
import { Button, Confirm, Copyable, DialogButton, Segments, TextInput } from "../../../ui/controls";
import { capital } from "../../../ui/words";
import { Answers } from "../board/Answers";
import { OpenMine } from "../board/OpenMine";
import { BASE_PIECES, isWholeMine } from "../mine/geometry";
import { answerTo, QuizMaster } from "../mine/tracer";
import { describeAnswer, describeOutcome } from "../narration";
import { useReply, Waiting } from "../reply";
import { BLANK, type SheetState, useDraft, useSheet } from "../sheet/draft";
import { draftNotice, Workbench } from "../sheet/SheetTools";
import { firstUnsolved, nextNumber, useProgress } from "./progress";
import {
  GRADES,
  type Grade,
  gradeIn,
  loadPuzzle,
  NO_SUCH_NUMBER,
  numberIn,
  type PuzzleId,
  pathOf,
  solutionOf,
  titleOf,
} from "./series";

const BLURBS: Record<Grade, string> = {
  easy: "Short, simple waves.",
  medium: "A few longer waves.",
  hard: "Few answers, long routes.",
};

export function PuzzlesPage() {
  const query = useQuery();
  if (!query.has("grade") && !query.has("number")) return <Grades fault={null} />;
  const grade = gradeIn(query.get("grade"));
  const number = numberIn(query.get("number") ?? "");
  if (grade && number)
    return <PuzzlePage key={`${grade} ${number}`} grade={grade} number={number} />;
  const why = grade ? NO_SUCH_NUMBER : "The grades are easy, medium and hard.";
  return <Grades fault={`This address leads to no puzzle. ${why}`} />;
}

function Grades({ fault }: { fault: string | null }) {
  return (
    <>
      <Bar title="Puzzles">
        <Link to="/rules/waves">Rules</Link>
        <Link to="/waves/print?page=puzzles">Print</Link>
      </Bar>
      <main class="page reading">
        <ErrorMessage message={fault} />
        <p>
          Someone has asked the questions for you. One mine fits the answers, and you need every one
          of them to find it.
        </p>
        <ul class="grades">
          {GRADES.map((grade) => (
            <GradeCard key={grade} grade={grade} />
          ))}
        </ul>
        <p class="note">
          The grade counts how often a methodical solver tries a gem in some place: up to 50 times
          for easy, 100 to 300 for medium, and 800 to 4,000 for hard.
        </p>
        <ByNumber />
      </main>
    </>
  );
}

function GradeCard({ grade }: { grade: Grade }) {
  const { next, solved } = useProgress(grade);
  const rank = GRADES.indexOf(grade) + 1;
  return (
    <li>
      <Link to={pathOf({ grade, number: next })} kind="page-link">
        <b class="large">
          {capital(grade)}{" "}
          <span class="rank" aria-hidden="true">
            {"◆".repeat(rank).padEnd(GRADES.length, "◇")}
          </span>
        </b>
        <span class="note">
          {BLURBS[grade]}
          <br />
          Puzzle {next}
          {solved.length > 0 && ` · ${solved.length} solved`}
        </span>
      </Link>
    </li>
  );
}

export function GradeChoice({ grade, onChoose }: { grade: Grade; onChoose(grade: Grade): void }) {
  return (
    <Segments
      label="Grade"
      choices={GRADES.map((each) => [each, capital(each)])}
      chosen={grade}
      onChoose={onChoose}
    />
  );
}

function ByNumber() {
  const [grade, setGrade] = useState<Grade>("easy");
  const [typed, setTyped] = useState("");
  const [refusal, refuse] = useState<string | null>(null);
  const open = (event: Event) => {
    event.preventDefault();
    const number = numberIn(typed);
    if (number) go(pathOf({ grade, number }));
    else refuse(NO_SUCH_NUMBER);
  };
  return (
    <form class="panel" onSubmit={open}>
      <h2>Open one by its number</h2>
      <div class="by-number">
        <GradeChoice grade={grade} onChoose={setGrade} />
        <TextInput
          inputMode="numeric"
          aria-label="Number"
          placeholder="Number"
          value={typed}
          onChange={setTyped}
        />
        <button type="submit" class="button">
          Open
        </button>
      </div>
      <ErrorMessage message={refusal} />
    </form>
  );
}

function PuzzlePage(id: PuzzleId) {
  const reply = useReply(pathOf(id), () => loadPuzzle(id));
  return (
    <>
      <Bar title={titleOf(id)}>
        <DialogButton kind="nav" label="Share" title="Share this puzzle">
          <Copyable label="Puzzle link" text={urlOf(pathOf(id)).href} />
          <p class="note">
            The link holds nothing of your sheet. A friend with their own prismbox needs only the
            grade and the number.
          </p>
        </DialogButton>
        <Link to="/waves/puzzles">Puzzles</Link>
      </Bar>
      {reply.value ? (
        <LoadedPuzzle puzzle={reply.value} />
      ) : (
        <main class="page narrow">
          <p class="panel" role="status">
            <Waiting reply={reply}>Setting the puzzle…</Waiting>
          </p>
        </main>
      )}
    </>
  );
}

function LoadedPuzzle({ puzzle }: { puzzle: Puzzle }) {
  const { grade, number, answers } = puzzle;
  const draft = useDraft(`waves.puzzles.${grade}.${number}`);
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

  const back = () => {
    if (isSolved) draft.change(BLANK);
    setGivingUp(null);
    sheet.setPencil(false);
    choose(null);
  };
  return (
    <main class={classes("workbench puzzle", { solved: isSolved })}>
      {open ? (
        <div class="workbench-board">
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
        <Workbench sheet={sheet} offersPencil>
          <Button kind="button small" onTap={() => setGivingUp("asking")}>
            Show the solution
          </Button>
        </Workbench>
      )}
      <section class="panel">
        <p class="status-text" role="status">
          {isSolved ? (
            <>
              <strong class="solved-title">Solved!</strong> Your mine gives all {answers.length}{" "}
              answers.
            </>
          ) : open ? (
            <>
              <strong>The solution.</strong>{" "}
              {hasDraft ? "Dashes show what you misplaced." : "Tap any label to see its wave."}
            </>
          ) : givingUp === "confirmed" ? (
            <Waiting reply={solution}>Working out the solution…</Waiting>
          ) : (
            <>
              {hasDraft && <strong>{`${fitting} of ${answers.length} fit. `}</strong>}
              {draftNotice(sheet) || adviceOn(sheet)}
            </>
          )}
        </p>
        {open && (
          <div class="actions">
            <Button onTap={back}>{isSolved ? "Start again" : "Back to your sheet"}</Button>
            <Link
              to={pathOf({ grade, number: firstUnsolved(nextNumber(number), solved) })}
              kind="button primary"
            >
              Next puzzle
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
          title="Show the solution?"
          yes="Show it"
          onYes={() => setGivingUp("confirmed")}
          onClose={() => setGivingUp(null)}
        >
          <p>You cannot unsee it. Your sheet stays as it is.</p>
        </Confirm>
      )}
    </main>
  );
}

function adviceOn({ master, hasDraft, selected, answers }: SheetState): string {
  const answer = answerTo(selected, answers);
  if (answer) {
    const drafted = `On your sheet it ${describeOutcome(master.answer(answer.question))}.`;
    return `${describeAnswer(answer)} ${hasDraft && !master.fits(answer) ? drafted : ""}`;
  }
  return hasDraft
    ? "Tap an answer to trace it through your gems."
    : "Drag the five gems onto the grid, so that they give every one of these answers.";
}
