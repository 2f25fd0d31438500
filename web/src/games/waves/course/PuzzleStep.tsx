import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Link } from "../../../app/router";
import { t } from "../../../locales";
import { speak } from "../../../ui/access/speech";
import { Button } from "../../../ui/controls";
import { useScopedState } from "../../../ui/hooks";
import { StageLayout } from "../../../ui/table/StageLayout";
import { Gems } from "../board/drawing";
import { Route, Trails } from "../board/Route";
import { describeMisfit } from "../explanation/misfit";
import { faultsIn, type Mine, sidesOf } from "../mine/geometry";
import { type Answer, answerTo, isWave, QuizMaster } from "../mine/tracer";
import { describeAnswer } from "../narration";
import { BLANK, type EditableDraft, useDraft, useSheet } from "../sheet/draft";
import { Sheet, type Tracing } from "../sheet/Sheet";
import { draftNotice, SheetButtons } from "../sheet/SheetTools";
import { gemKey } from "../words";
import { answersOf, cellsAlong, isSolution, solutionOf } from "./checking";
import type { Idea, Puzzle } from "./ideas";
import { AnswerChips, IdeaPicture, Replay, useProgress } from "./parts";
import { END, pathOf, stepAfter, useSolved } from "./progress";
import { usePencilStroke } from "./stroke";

export function PuzzleStep({ idea, puzzle }: { idea: Idea; puzzle: Puzzle }) {
  const { id, given, waves, why } = puzzle;
  const stored = useDraft(`waves.course.sheet.${id}`);
  const draft = { ...stored, mine: { ...stored.mine, ...given } };
  const [isShown, setShown] = useState(false);
  const [, addSolved] = useSolved();
  const isSolved = isSolution(puzzle, draft.mine, draft.marks);
  useLayoutEffect(() => {
    if (!isSolved) return;
    addSolved(id);
    draft.clearHistory();
  }, [isSolved]);
  const isOpen = isSolved || isShown;
  const headline = isSolved ? t("Solved!") : t("The solution.");
  // The prompt is a new element, so a screen reader would not read it out.
  useLayoutEffect(() => speak(isOpen ? `${headline} ${why}` : ""), [isOpen]);

  const aside = (
    <section class="panel idea-panel">
      <IdeaPicture {...idea} />
      <p>{idea.text}</p>
    </section>
  );
  if (!isOpen) return <Attempt {...{ puzzle, draft, aside }} onShow={() => setShown(true)} />;
  const next = stepAfter(id);
  const onwards = puzzle === idea.puzzles.at(-1) ? t("Next idea") : t("Next puzzle");
  return (
    <Replay
      {...{ waves, isSolved, headline, aside }}
      label={t("The solution")}
      mine={solutionOf(puzzle)}
      detail={why}
    >
      <Button onTap={() => (isSolved ? draft.change(BLANK) : setShown(false))}>
        {isSolved ? t("Start again") : t("Back to your sheet")}
      </Button>
      <Link to={pathOf(next)} kind="button primary">
        {next === END ? t("[end the course] Finish") : onwards}
      </Link>
    </Replay>
  );
}

interface AttemptProps {
  puzzle: Puzzle;
  /** Its mine includes the given gems. */
  draft: EditableDraft;
  aside: ComponentChildren;
  onShow(): void;
}

function Attempt({ puzzle, draft, aside, onShow }: AttemptProps) {
  const { given = {}, hidden, waves, isCrossingOut } = puzzle;
  const pieces = isCrossingOut ? [] : Object.keys(hidden);
  const answers = answersOf(solutionOf(puzzle), waves);
  const placing = JSON.stringify(draft.mine);
  const base = useSheet(pieces, draft, answers);
  const sheet = { ...base, hasPencil: isCrossingOut || base.hasPencil };
  const { master, selected } = sheet;
  const stroke = usePencilStroke(draft);
  // The hint's words give way to news of the draft, but its marks stay on the board.
  const [hasHint, setHasHint] = useState(false);
  const [isHinting, setHinting] = useScopedState<boolean>(
    `${placing} ${isCrossingOut ? draft.marks : ""}`,
  );

  const placed = pieces.filter((piece) => piece in draft.mine).length;
  const isBegun = placed > 0 || (isCrossingOut && draft.marks.length > 0);
  const fits = (answer: Answer) =>
    isCrossingOut
      ? cellsAlong([answer.question]).every((cell) => draft.marks.includes(cell))
      : master.fits(answer);
  const picked = answerTo(selected, answers);
  const isWhole = placed > 0 && placed === pieces.length;
  const misfit = isWhole ? answers.find((answer) => !fits(answer)) : undefined;
  const unanswered = !picked && isWave(selected ?? "");
  const followed = unanswered ? undefined : (picked ?? misfit);
  // After a move, an answer that now fits must not keep attention from one that does not.
  useLayoutEffect(() => {
    if (unanswered || (picked && fits(picked))) sheet.select(null);
  }, [placing, draft.marks.length]);
  useLayoutEffect(() => setHinting(null), [selected]);

  const tracing = (mine: Mine): Tracing => {
    const now = new QuizMaster(mine);
    const hasOwnGem = pieces.some((piece) => piece in mine);
    const fitting = answers.filter((answer) => now.fits(answer));
    const routes = fitting.map(({ question }) => now.trace(question).legs);
    // On an empty sheet a wave runs straight, which could be mistaken for its true route.
    const isTraced = followed && (Object.keys(mine).length > 0 || now.fits(followed));
    return {
      answers,
      underGems: (
        <>
          {(hasOwnGem || hasHint) && <Trails routes={routes} />}
          <g class="given">
            <Gems mine={given} />
          </g>
        </>
      ),
      overGems: isTraced && <Route mine={mine} selected={followed.question} answers={answers} />,
    };
  };

  const words = (): [headline: string, detail: ComponentChildren] => {
    if (isHinting) return [t("Hint."), puzzle.hint];
    if (faultsIn(draft.mine).length) return [t("That breaks a rule."), draftNotice(sheet)];
    if (unanswered)
      return [
        puzzle.task,
        t("This puzzle gives no answer for wave {wave, label}.", { wave: selected }),
      ];
    if (isCrossingOut && isBegun) return crossingWords(waves, draft.marks);
    if (followed && !isCrossingOut && Object.keys(draft.mine).length)
      return fits(followed)
        ? [t("This answer fits."), describeAnswer(followed)]
        : [t("This answer does not fit yet."), describeMisfit(followed, master)];
    if (picked) return [puzzle.task, describeAnswer(picked)];
    const [tapped] = Object.entries(given).find(([, at]) => sidesOf(at).has(selected ?? "")) ?? [];
    if (tapped)
      return [
        puzzle.task,
        t("The {gem, gem} is given, so it cannot be moved.", { gem: gemKey(tapped) }),
      ];
    return [puzzle.task, draftNotice(sheet) || puzzle.detail];
  };
  const [headline, detail] = words();
  const hint = () => {
    setHasHint(true);
    setHinting(true);
  };

  return (
    <StageLayout
      {...{ headline, detail, aside }}
      isDeciding
      progress={useProgress()}
      status={
        <AnswerChips
          answers={answers}
          fits={isBegun ? fits : undefined}
          selected={followed?.question ?? null}
          onSelect={sheet.pick}
        />
      }
      actions={
        <>
          <SheetButtons sheet={sheet} offersPencil={!isCrossingOut} />
          <Button kind="button small" onTap={hint}>
            {t("Hint")}
          </Button>
          <Button kind="button small" onTap={onShow}>
            {t("[show the solution] Show me")}
          </Button>
        </>
      }
    >
      <div class="mines" {...(sheet.hasPencil && stroke)}>
        <Sheet
          sheet={{ ...sheet, selected: followed?.question ?? selected }}
          lit={hasHint ? puzzle.lit : undefined}
          tracing={tracing}
        />
      </div>
    </StageLayout>
  );
}

function crossingWords(waves: string[], marks: string[]): [headline: string, detail: string] {
  const empty = cellsAlong(waves);
  const unproved = marks.find((mark) => !empty.includes(mark));
  return unproved
    ? [
        t("No wave crossed {cell, label}.", { cell: unproved }),
        t("A gem may lie there. Tap the cell to rub out its cross."),
      ]
    : [
        t("[correct until now] Right so far."),
        t("The waves prove {count, plural, one {# more cell} other {# more cells}} empty.", {
          count: empty.length - marks.length,
        }),
      ];
}
