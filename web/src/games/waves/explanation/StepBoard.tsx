/** A proved step: its picture, and its words. */
import { t } from "../../../locales";
import type { Findings, ProvedStep } from "../../../transport/calls.gen";
import { Pill } from "../../../ui/colours";
import { colourName } from "../../../ui/words";
import { endsOf } from "../board/Answers";
import { Board, contentsOf } from "../board/Board";
import { Cross, Gems, outlineOf, scaled, UNIT } from "../board/drawing";
import { CELLS, HEIGHT, type Mine, type Point, WIDTH } from "../mine/geometry";
import { type Answer, answerTo, NOTHING } from "../mine/tracer";

interface Props {
  answers: Answer[];
  /** What is drawn while there is no step. */
  known: Findings;
  step?: ProvedStep;
}

/** Draws only what is proved. The labels of the answers that the step does not use are dimmed. */
export function StepBoard({ answers, step, ...props }: Props) {
  const known = step?.known ?? props.known;
  const emptied = step ? [...step.found.empty, ...step.then_empty] : [];
  const found = (step?.found.gems ?? {}) as Mine;
  const mine = { ...known.gems, ...found } as Mine;
  // A wave's turn shows its gem's row and column better than two bands would.
  const lines = step?.found.empty.length ? [] : Object.values(step?.found.lines ?? {}).flat();
  const lit = step?.answers.flatMap(({ question, exit }) => [question, exit ?? question]);
  return (
    <>
      {emptied.length > 0 && (
        <p class="spoken">
          {t("The step shows these cells to be empty: {cells, label}.", { cells: emptied })}
        </p>
      )}
      <div class="step-board" inert>
        <Board
          label={t("What is proved")}
          answers={answers}
          selected={null}
          lit={lit}
          contents={contentsOf(mine)}
          onLabel={() => {}}
        >
          {lines.map((line) => (
            <Band key={line} line={line} />
          ))}
          {emptied.map((name) => {
            const [x, y] = CELLS.get(name) as Point;
            const box = { x: x * UNIT + 2, y: y * UNIT + 2, width: UNIT - 4, height: UNIT - 4 };
            return <rect key={name} class="emptied" {...box} rx="5" />;
          })}
          <Gems mine={mine} />
          {Object.entries(found).map(([piece, corners]) => (
            <polygon key={piece} class="hinted" points={outlineOf(corners)} />
          ))}
          {step?.routes.map((points) => (
            <polyline
              key={String(points)}
              class="proved-route"
              points={scaled(points as Point[])}
            />
          ))}
          {[...known.empty, ...emptied].map(
            (name) => !answerTo(name, answers) && <Cross key={name} cell={name} />,
          )}
        </Board>
      </div>
    </>
  );
}

/** Outlines a row or column that a gem is in. */
function Band({ line }: { line: string }) {
  const row = CELLS.get(`${line}1`)?.[1];
  const [x, y, width, height] =
    row === undefined ? [Number(line) - 1, 0, 1, HEIGHT] : [0, row, WIDTH, 1];
  const box = { x: x * UNIT, y: y * UNIT, width: width * UNIT, height: height * UNIT };
  return <rect class="band" {...box} rx="6" />;
}

/**
 * Lists the answers that a step rests on, where its words do not give them. If `all` are given, it
 * lists those, and outlines the step's.
 */
export function Cited({ step, all }: { step?: ProvedStep; all?: Answer[] }) {
  const cited = step?.answers ?? [];
  if (!all && cited.length < 2) return null;
  return (
    <ul class="cited" aria-label={t("Answers")}>
      {(all ?? cited).map((answer) => (
        <li key={answer.question} class={answerTo(answer.question, cited) && "is-cited"}>
          <b>{endsOf(answer)}</b>
          {answer.colour !== NOTHING && <Pill colour={answer.colour} />}
          {colourName(answer.colour)}
        </li>
      ))}
    </ul>
  );
}
