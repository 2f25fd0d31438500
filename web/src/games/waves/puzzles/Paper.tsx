/** The parts of a printed page. It is one drawing, four units to a millimetre, so it cannot spill. */
import type { ComponentChildren } from "preact";
import { Marks } from "../../../ui/colours";
import { answerTo } from "../Board";
import { Disc, Gem, Gems, Grid, UNIT } from "../drawing";
import { boundsOf, CELLS, cornersOf, LABELS, type Mine, pieceName } from "../geometry";
import { type Answer, MIXES, NOTHING } from "../tracer";

/** What A4 and Letter have in common, inside the margins that print.css sets. */
export const PAPER = { width: 744, height: 1000 };

interface PaperProps {
  title: string;
  aside: string;
  children: ComponentChildren;
}

export function Paper({ title, aside, children }: PaperProps) {
  return (
    <div class="paper">
      <svg viewBox={`0 0 ${PAPER.width} ${PAPER.height}`} role="img" aria-label={title}>
        <text class="start" y="13" font-size="22">
          {title}
        </text>
        <text class="end plain" x={PAPER.width} y="15" font-size="12">
          {aside}
        </text>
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

export function At({ x = 0, y = 0, scale = 1, children }: AtProps) {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

/** With its labels, it is twelve cells by ten. */
export function InkBoard({ answers = [], mine = {} }: { answers?: Answer[]; mine?: Mine }) {
  return (
    <At x={UNIT} y={UNIT}>
      <Grid />
      <Gems mine={mine} />
      {LABELS.map(({ name, at }) => (
        <Disc key={name} name={name} at={at} colour={answerTo(name, answers)?.colour} />
      ))}
      {answers.map(({ question, colour }) => {
        const [x, y] = CELLS.get(question) ?? [];
        if (x === undefined || y === undefined || Object.keys(mine).length) return null;
        return (
          <At key={question} x={(x + 0.5) * UNIT} y={(y + 0.5) * UNIT}>
            <circle class="ruled heavy" r="12" />
            {colour === NOTHING ? (
              <path class="ruled heavy" d="M-6 0h12" />
            ) : (
              <Marks colour={colour} size={12} />
            )}
          </At>
        );
      })}
    </At>
  );
}

/** The pieces on their cells, spread across the page. */
export function Shapes({ pieces, scale }: { pieces: string[]; scale: number }) {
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
        <text class="plain" x={(width * UNIT * scale) / 2} y={2 * UNIT * scale + 12} font-size="12">
          {pieceName(piece)}
        </text>
      </At>
    );
  });
}

/** The sixteen colours by their ingredients: a column for each mix, without white and with it. */
export function MixTable() {
  const [width, height] = [PAPER.width / 8, 38];
  return MIXES.map((colour, at) => (
    <At key={colour} x={(at % 8) * width} y={Math.floor(at / 8) * height}>
      <rect class="ruled" x="0.5" width={width - (at % 8 === 7 ? 1 : 0)} height={height} />
      {at ? (
        <Marks colour={colour} x={width / 2} y={12} size={11} />
      ) : (
        <text class="plain" x={width / 2} y="12" font-size="10">
          no colour
        </text>
      )}
      <text class="plain" x={width / 2} y="28" font-size="12.5">
        {colour}
      </text>
    </At>
  ));
}
