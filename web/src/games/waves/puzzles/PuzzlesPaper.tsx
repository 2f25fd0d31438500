import type { ComponentChildren } from "preact";
import { wayOf } from "../Answers";
import type { Mine } from "../geometry";
import type { Puzzle } from "../reports.gen";
import { At, InkBoard, MixTable, PAPER, Paper, Shapes } from "./Paper";
import { PIECES, titleOf } from "./series";

export const PER_PAGE = 4;
const PLACE = { width: PAPER.width / 2, height: 386 };
const LIST = { top: 302, height: 72, columns: 3, width: 119, line: 18 };

function Place({
  at,
  title,
  children,
}: {
  at: number;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <At x={(at % 2) * (PLACE.width + 10)} y={42 + Math.floor(at / 2) * PLACE.height}>
      <text class="start" y="9" font-size="15">
        {title}
      </text>
      {children}
    </At>
  );
}

export function PuzzlesPaper({ puzzles }: { puzzles: Puzzle[] }) {
  return (
    <Paper title="Waves puzzles" aside="Draw the five gems so that they give every answer.">
      {puzzles.map((puzzle, at) => {
        const rows = Math.ceil(puzzle.answers.length / LIST.columns);
        const line = Math.min(LIST.line, LIST.height / rows);
        return (
          <Place key={puzzle.number} at={at} title={titleOf(puzzle)}>
            <At x={10} y={20} scale={0.68}>
              <InkBoard answers={puzzle.answers} />
            </At>
            {puzzle.answers.map((answer, index) => (
              <text
                key={answer.question}
                class="start"
                x={Math.floor(index / rows) * LIST.width}
                y={LIST.top + 4 + (index % rows) * line}
                font-size={Math.min(11.5, line)}
              >
                {wayOf(answer)} <tspan class="plain">{answer.colour}</tspan>
              </text>
            ))}
          </Place>
        );
      })}
      <At y={818}>
        <Shapes pieces={PIECES} scale={0.55} />
      </At>
      <At y={888}>
        <MixTable />
      </At>
      <text class="start plain" y="978" font-size="11">
        Gems may turn or flip, touch only at points, and are each met first by a wave. Slopes turn
        waves; flat sides return them (⇄).
      </text>
      <text class="start plain" y="993" font-size="11">
        For a solution, open Puzzles in prismbox and give the grade and number. The game is Orapa
        Mine, by Junghee Choi and Wanjin Gill.
      </text>
    </Paper>
  );
}

export function SolutionsPaper({ puzzles, solutions }: { puzzles: Puzzle[]; solutions: Mine[] }) {
  return (
    <Paper title="Solutions" aside="Waves puzzles">
      {puzzles.map((puzzle, at) => (
        <Place key={puzzle.number} at={at} title={titleOf(puzzle)}>
          <At x={10} y={20} scale={0.68}>
            <InkBoard answers={puzzle.answers} mine={solutions[at]} />
          </At>
        </Place>
      ))}
    </Paper>
  );
}
