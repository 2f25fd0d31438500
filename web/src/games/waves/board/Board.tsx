import type { ComponentChildren, RefObject } from "preact";
import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { fillOf, Marks } from "../../../ui/colours";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";

import { CELLS, LABELS, type Mine, type Point, sidesOf } from "../mine/geometry";
import { type Answer, answerTo, COLOURLESS, NOTHING } from "../mine/tracer";
import { gemKey, gemName } from "../words";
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
  "0,1": "upperRight",
  "1,2": "lowerRight",
  "2,3": "lowerLeft",
  "0,3": "upperLeft",
};

export function gemInWords(piece: string, corners?: Point[]): string {
  const gem = gemKey(piece);
  if (!corners) return t("{gem, gem, capital}, in the tray", { gem });
  const cells = [...sidesOf(corners)].map(([cell, sides]) =>
    t(
      `[a cell, or the half of it that a gem fills] {half, select,
      upperRight {{cell, label} upper right} lowerRight {{cell, label} lower right}
      lowerLeft {{cell, label} lower left} upperLeft {{cell, label} upper left}
      other {{cell, label}}}`,
      { cell, half: HALVES[sides.join()] ?? "whole" },
    ),
  );
  return t("{gem, gem, capital}, in {cells, list}", { gem, cells });
}

function contentInWords(piece: string, half?: string): string {
  if (!half) return gemName(piece);
  return t(
    `[what half of a cell holds] {gem, gem} in its {half, select, upperRight {upper right}
    lowerRight {lower right} lowerLeft {lower left} other {upper left}}`,
    { gem: gemKey(piece), half },
  );
}

export function contentsOf(mine: Mine): Record<string, string> {
  return Object.fromEntries(
    Object.entries(mine).flatMap(([piece, corners]) =>
      [...sidesOf(corners)].map(([cell, sides]) => [
        cell,
        contentInWords(piece, HALVES[sides.join()]),
      ]),
    ),
  );
}

function labelInWords(name: string, answer?: Answer): string {
  if (!answer) return t("[where a wave goes in or out] Label {name, label}", { name });
  const { question, exit, colour } = answer;
  const end = question === name ? exit : question;
  return t(
    `[a label, and the wave that used it] Label {name, label}, {colour, colour}{way, select,
    back {, came back} through {, joins {end, label}} other {}}`,
    { name, colour, end, way: end === name ? "back" : end ? "through" : "absorbed" },
  );
}

function knownInWords({ colour }: Answer): string {
  return colour === NOTHING
    ? t("[a cell] known empty")
    : t("[a cell] known {colour, colour}", { colour });
}

function cellInWords(cell: string, answer?: Answer, content?: string): string {
  const facts = [t("Cell {cell, label}", { cell }), answer && knownInWords(answer), content];
  return facts.filter(Boolean).join(", ");
}
