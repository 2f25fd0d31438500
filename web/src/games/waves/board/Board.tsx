import type { ComponentChildren, RefObject } from "preact";
import { classes } from "../../../ui/classes";
import { fillOf, Marks } from "../../../ui/colours";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { capital, listed } from "../../../ui/words";
import { CELLS, LABELS, type Mine, type Point, pieceName, sidesOf } from "../mine/geometry";
import { type Answer, answerTo, COLOURLESS, NOTHING } from "../mine/tracer";
import { centredOn, Disc, Grid, rimOf, UNIT } from "./drawing";

export interface BoardProps {
  label: string;
  answers: Answer[];
  selected: string | null;
  /** Whether a new question may be asked now. */
  isLit?: boolean;
  /** If given, only these labels and cells are highlighted, as in a lesson. */
  lit?: string[];
  /** What each cell holds, in words, for screen readers. */
  contents?: Record<string, string>;
  onLabel(name: string): void;
  onCell?(name: string): void;
  /** Whether cells skip the guard against double taps, so that a gem just placed can be dragged. */
  hasQuickCells?: boolean;
  /** Rows of space beneath the labels. */
  below?: number;
  /** Cells of space all round the labels. */
  around?: number;
  svg?: RefObject<SVGSVGElement | null>;
  /** Drawn over the labels. */
  top?: ComponentChildren;
  children: ComponentChildren;
}

function squareAt([x, y]: Point) {
  return { x: x * UNIT, y: y * UNIT, width: UNIT, height: UNIT };
}

/** The grid and its labels, with what has been answered. Gems and rays are its children. */
export function Board({
  label,
  answers,
  selected,
  isLit,
  lit,
  contents,
  onLabel,
  onCell,
  hasQuickCells,
  below = 0,
  around,
  svg,
  top,
  children,
}: BoardProps) {
  const paired = answerTo(selected, answers);
  const rim = rimOf(below, around);
  const cell = CELLS.get(selected ?? "");
  return (
    <SvgBoard
      svg={svg}
      class={classes("mine dark-surface", { sheet: below, "has-cue": lit })}
      viewBox={Object.values(rim).join(" ")}
      label={label}
    >
      <radialGradient id="mine-floor" r="0.7">
        <stop stop-color="#1b2348" />
        <stop offset="1" stop-color="#090b14" />
      </radialGradient>
      <rect class="rim" {...rim} rx="20" />
      <Grid />
      {(onCell || contents) &&
        [...CELLS].map(([name, at]) => (
          <SvgButton
            key={name}
            kind={classes("cell", { repeatable: hasQuickCells })}
            label={cellInWords(name, answerTo(name, answers), contents?.[name])}
            lit={lit?.includes(name)}
            chosen={name === selected}
            onTap={() => onCell?.(name)}
          >
            <rect {...squareAt(at)} />
          </SvgButton>
        ))}
      {children}
      {answers.map(({ question, colour }, index) => {
        const at = CELLS.get(question);
        return at && <CellAnswer key={index} at={at} colour={colour} />;
      })}
      {cell && <rect class="picked" {...squareAt(cell)} rx="4" />}
      {LABELS.map(({ name, at, heading }) => {
        const answer = answerTo(name, answers);
        return (
          <SvgButton
            key={name}
            kind="label"
            label={labelInWords(name, answer)}
            lit={lit ? lit.includes(name) : isLit && !answer}
            chosen={name === selected || (answer !== undefined && answer === paired)}
            onTap={() => onLabel(name)}
          >
            <rect {...squareAt(at)} rx="20" />
            <path
              class="nozzle"
              d="M-7-15 0-23 7-15z"
              transform={`${centredOn(at)} rotate(${heading * 90})`}
            />
            <Disc name={name} at={at} colour={answer?.colour} />
          </SvgButton>
        );
      })}
      {top}
    </SvgBoard>
  );
}

export function CellAnswer({ at, colour }: { at: Point; colour: string }) {
  const isPlain = COLOURLESS.includes(colour);
  return (
    <g class={`cell-answer dark-surface ${colour}`} transform={centredOn(at)}>
      <circle r={colour === NOTHING ? 8 : 11} fill={isPlain ? undefined : fillOf(colour)} />
      {colour === NOTHING && <path d="M-4 0h8" />}
      <Marks colour={colour} size={10} />
    </g>
  );
}

/** The name of each half cell, by the two sides that it fills. */
const HALVES: Record<string, string> = {
  "0,1": "upper right",
  "1,2": "lower right",
  "2,3": "lower left",
  "0,3": "upper left",
};

export function gemInWords(piece: string, corners?: Point[]): string {
  const cells = [...sidesOf(corners ?? [[0, 0]])].map(([cell, sides]) =>
    `${cell} ${HALVES[sides.join()] ?? ""}`.trim(),
  );
  return `${capital(pieceName(piece))}, ${corners ? `in ${listed(cells)}` : "in the tray"}`;
}

export function contentsOf(mine: Mine): Record<string, string> {
  return Object.fromEntries(
    Object.entries(mine).flatMap(([piece, corners]) =>
      [...sidesOf(corners)].map(([cell, sides]) => {
        const half = HALVES[sides.join()];
        return [cell, `${pieceName(piece)}${half ? ` in its ${half}` : ""}`];
      }),
    ),
  );
}

function labelInWords(name: string, answer?: Answer): string {
  if (!answer) return `Label ${name}`;
  const other = answer.question === name ? answer.exit : answer.question;
  const way = other === name ? ", came back" : other ? `, joins ${other}` : "";
  return `Label ${name}, ${answer.colour}${way}`;
}

function cellInWords(name: string, answer?: Answer, content?: string): string {
  const said = answer && (answer.colour === NOTHING ? "known empty" : `known ${answer.colour}`);
  return [`Cell ${name}`, said, content].filter(Boolean).join(", ");
}
