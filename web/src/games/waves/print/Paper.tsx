/** The printed pages. Each is one SVG, of four units a millimetre, so it cannot overflow. */

import type { ComponentChildren, RenderableProps } from "preact";
import { t } from "../../../locales";
import type { Puzzle } from "../../../transport/calls.gen";
import { Marks } from "../../../ui/colours";
import { FittedText } from "../../../ui/controls/FittedText";
import { colourName } from "../../../ui/words";
import { endsOf } from "../board/Answers";
import { centredOn, Disc, Gem, Gems, Grid, UNIT } from "../board/drawing";
import {
  BASE_PIECES,
  boundsOf,
  CELLS,
  cornersOf,
  LABELS,
  type Mine,
  PIECES,
} from "../mine/geometry";
import { type Answer, answerTo, MIXES, NOTHING } from "../mine/tracer";
import { titleOf } from "../puzzles/series";
import { gemName } from "../words";

/** The area that A4 and Letter have in common, inside the margins that print.css sets. */
const PAPER = { width: 744, height: 1000 };
/** The room for a title, and for a heading. The rest of the line is for a remark. */
const [TITLE, HEADING] = [250, 130];

interface PaperProps {
  title: string;
  aside: string;
  children: ComponentChildren;
}

function Paper({ title, aside, children }: PaperProps) {
  return (
    <div class="paper">
      <svg viewBox={`0 0 ${PAPER.width} ${PAPER.height}`} role="img" aria-label={title}>
        <FittedText kind="start" y={13} size={22} room={TITLE - 10}>
          {title}
        </FittedText>
        <FittedText kind="end plain" x={PAPER.width} y={15} size={12} room={PAPER.width - TITLE}>
          {aside}
        </FittedText>
        <path class="ruled heavy" d={`M0 32h${PAPER.width}`} />
        {children}
      </svg>
    </div>
  );
}

interface AtProps {
  x?: number;
  y?: number;
  scale?: number;
  children: ComponentChildren;
}

function At({ x = 0, y = 0, scale = 1, children }: AtProps) {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

/** Draws a board, which is twelve cells by ten with its labels. */
function PrintedBoard({ answers = [], mine = {} }: { answers?: Answer[]; mine?: Mine }) {
  return (
    <At x={UNIT} y={UNIT}>
      <Grid />
      <Gems mine={mine} />
      {LABELS.map(({ name, at }) => (
        <Disc key={name} name={name} at={at} colour={answerTo(name, answers)?.colour} />
      ))}
      {answers.map(({ question, colour }) => {
        const at = CELLS.get(question);
        if (!at || Object.keys(mine).length) return null;
        return (
          <g key={question} transform={centredOn(at)}>
            <circle class="ruled heavy" r="12" />
            {colour === NOTHING ? (
              <path class="ruled heavy" d="M-6 0h12" />
            ) : (
              <Marks colour={colour} size={12} />
            )}
          </g>
        );
      })}
    </At>
  );
}

/** Draws each piece on a small grid, in a row across the page. */
function Shapes({ pieces, scale }: { pieces: string[]; scale: number }) {
  const widths = pieces.map((piece) => boundsOf(cornersOf(piece)).width * UNIT * scale);
  const sum = (some: number[]) => some.reduce((a, b) => a + b, 0);
  const gap = (PAPER.width - sum(widths)) / pieces.length;
  return pieces.map((piece, at) => {
    const { width, height } = boundsOf(cornersOf(piece));
    return (
      <At key={piece} x={sum(widths.slice(0, at)) + gap * (at + 0.5)}>
        <At y={(2 - height) * UNIT * scale} scale={scale}>
          <g class="faint">
            <Grid width={width} height={height} />
          </g>
          <Gem piece={piece} corners={cornersOf(piece)} />
        </At>
        <FittedText
          kind="plain"
          x={(width * UNIT * scale) / 2}
          y={2 * UNIT * scale + 12}
          size={12}
          room={width * UNIT * scale + gap - 4}
        >
          {gemName(piece)}
        </FittedText>
      </At>
    );
  });
}

/** Draws the sixteen colours with their ingredients. The second row adds white to the first. */
function MixTable() {
  const [width, height] = [PAPER.width / 8, 38];
  return MIXES.map((colour, at) => (
    <At key={colour} x={(at % 8) * width} y={Math.floor(at / 8) * height}>
      <rect class="ruled" x="0.5" width={width - (at % 8 === 7 ? 1 : 0)} height={height} />
      {at ? (
        <Marks colour={colour} x={width / 2} y={12} size={11} />
      ) : (
        <FittedText kind="plain" x={width / 2} y={12} size={10} room={width - 6}>
          {t("[a wave that met no gem] no colour")}
        </FittedText>
      )}
      <FittedText kind="plain" x={width / 2} y={28} size={12.5} room={width - 6}>
        {colourName(colour)}
      </FittedText>
    </At>
  ));
}

const ANSWERS = { left: 498, rows: 20, height: 31 };
const COLUMNS: [name: string, x: number, width: number][] = [
  [t("[a narrow column: where a wave went in, or a cell] In, or cell"), 22, 62],
  [t("[a narrow column: where a wave came out] Out"), 84, 48],
  [t("Colour"), 132, 113],
];

function Heading({ x = 0, y, children }: { x?: number; y: number; children: string }) {
  return (
    <text class="start" x={x} y={y} font-size="13">
      {children}
    </text>
  );
}

export function SheetPaper() {
  return (
    <Paper
      title={t("Solution sheet")}
      aside={t("Waves and Deduction: Orapa Mine, by Junghee Choi and Wanjin Gill")}
    >
      <At y={40}>
        <PrintedBoard />
      </At>
      {[t("[a rough try at the solution] Draft"), t("Solution")].map((name, at) => (
        <At key={at} x={at * 244} y={462}>
          <Heading x={20} y={12}>
            {name}
          </Heading>
          <At y={24} scale={0.495}>
            <g class="reduced">
              <PrintedBoard />
            </g>
          </At>
        </At>
      ))}
      <At x={ANSWERS.left} y={64}>
        {COLUMNS.map(([name, x, width]) => (
          <FittedText key={x} kind="start" x={x + 3} y={-10} size={11} room={width - 4}>
            {name}
          </FittedText>
        ))}
        {Array.from({ length: ANSWERS.rows }, (_, row) => (
          <At key={row} y={row * ANSWERS.height}>
            <text class="end plain" x="17" y={ANSWERS.height / 2} font-size="10">
              {row + 1}
            </text>
            {COLUMNS.map(([, x, width]) => (
              <rect key={x} class="ruled" x={x} width={width} height={ANSWERS.height} />
            ))}
          </At>
        ))}
      </At>
      <Heading y={716}>{t("The gems")}</Heading>
      <FittedText kind="end plain" x={PAPER.width} y={716} size={12} room={PAPER.width - HEADING}>
        {t("They may be turned or flipped, and touch only at a point. The last two are optional.")}
      </FittedText>
      <At y={736}>
        <Shapes pieces={Object.keys(PIECES)} scale={0.8} />
      </At>
      <Heading y={854}>{t("The colours")}</Heading>
      <FittedText kind="end plain" x={PAPER.width} y={854} size={12} room={PAPER.width - HEADING}>
        {t("A wave comes out in the mix of all the gems that it met.")}
      </FittedText>
      <At y={870}>
        <MixTable />
      </At>
      <FittedText kind="start plain" y={970} size={12} room={PAPER.width}>
        {t(`[one printed line] A slope turns a wave by a right angle, and a flat side sends it
          back. Some wave meets each gem first.`)}
      </FittedText>
      <FittedText kind="start plain" y={988} size={12} room={PAPER.width}>
        {t("The diamond turns a wave and adds no colour. The blackbody absorbs it.")}
      </FittedText>
    </Paper>
  );
}

export const PER_PAGE = 4;
const PLACE = { width: PAPER.width / 2, height: 386 };
const LIST = { top: 302, height: 72, columns: 3, width: 119, line: 18 };

interface PlaceProps {
  at: number;
  puzzle: Puzzle;
  mine?: Mine;
}

/** Draws a puzzle's title and board in one quarter of the page. */
function Place({ at, puzzle, mine, children }: RenderableProps<PlaceProps>) {
  return (
    <At x={(at % 2) * (PLACE.width + 10)} y={42 + Math.floor(at / 2) * PLACE.height}>
      <text class="start" y="9" font-size="15">
        {titleOf(puzzle)}
      </text>
      <At x={10} y={20} scale={0.68}>
        <PrintedBoard answers={puzzle.answers} mine={mine} />
      </At>
      {children}
    </At>
  );
}

export function PuzzlesPaper({ puzzles }: { puzzles: Puzzle[] }) {
  return (
    <Paper
      title={t("Waves puzzles")}
      aside={t("Draw the five gems so that they give every answer.")}
    >
      {puzzles.map((puzzle, at) => {
        const rows = Math.ceil(puzzle.answers.length / LIST.columns);
        const line = Math.min(LIST.line, LIST.height / rows);
        return (
          <Place key={puzzle.number} at={at} puzzle={puzzle}>
            {puzzle.answers.map((answer, index) => (
              <FittedText
                key={answer.question}
                kind="start"
                x={Math.floor(index / rows) * LIST.width}
                y={LIST.top + 4 + (index % rows) * line}
                size={Math.min(11.5, line)}
                room={LIST.width - 6}
              >
                {endsOf(answer)} <tspan class="plain">{colourName(answer.colour)}</tspan>
              </FittedText>
            ))}
          </Place>
        );
      })}
      <At y={818}>
        <Shapes pieces={BASE_PIECES} scale={0.55} />
      </At>
      <At y={888}>
        <MixTable />
      </At>
      <FittedText kind="start plain" y={978} size={11} room={PAPER.width}>
        {t(`[one printed line] Gems may turn or flip, touch only at points, and are each met first
          by a wave. Slopes turn waves; flat sides return them (⇄).`)}
      </FittedText>
      <FittedText kind="start plain" y={993} size={11} room={PAPER.width}>
        {t(`[one printed line] For a solution, open Puzzles in prismbox and give the grade and
          number. The game is Orapa Mine, by Junghee Choi and Wanjin Gill.`)}
      </FittedText>
    </Paper>
  );
}

export function SolutionsPaper({ puzzles, solutions }: { puzzles: Puzzle[]; solutions: Mine[] }) {
  return (
    <Paper title={t("Solutions")} aside={t("Waves puzzles")}>
      {puzzles.map((puzzle, at) => (
        <Place key={puzzle.number} at={at} puzzle={puzzle} mine={solutions[at]} />
      ))}
    </Paper>
  );
}
