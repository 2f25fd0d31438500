import type { ComponentChildren, RefObject } from "preact";
import { classes } from "../../ui/classes";
import { fillOf, Marks } from "../../ui/colours";
import { Surface } from "../../ui/Surface";
import { Touch } from "../../ui/Touch";
import { Disc, Grid, UNIT } from "./drawing";
import { CELLS, HEIGHT, LABELS, type Point, WIDTH } from "./geometry";
import { cellInWords, labelInWords } from "./naming";
import { ABSORBED, type Answer, NOTHING } from "./tracer";

/** A wave's exit label settles the same question as its entry (rule 8). */
export function answerTo(question: string | null, answers: Answer[]): Answer | undefined {
  return answers.find((each) => question !== null && [each.question, each.exit].includes(question));
}

interface Props {
  label: string;
  answers: Answer[];
  selected: string | null;
  /** Whether a new question may be asked now. */
  isLit?: boolean;
  /** The only labels and cells to light, where one is meant. */
  lit?: string[];
  /** By cell, what is drawn there, in words. */
  contents?: Record<string, string>;
  onLabel(name: string): void;
  onCell?(name: string): void;
  /** Whether a cell takes quick taps, since a gem that is put there may be dragged at once. */
  hasQuickCells?: boolean;
  /** Rows of space beneath the labels. */
  below?: number;
  svg?: RefObject<SVGSVGElement | null>;
  /** Drawn over the labels. */
  top?: ComponentChildren;
  children: ComponentChildren;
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
  svg,
  top,
  children,
}: Props) {
  const paired = answerTo(selected, answers);
  const box = [-1.05, -1.05, WIDTH + 2.1, HEIGHT + 2.1 + below].map((each) => each * UNIT);
  const cell = CELLS.get(selected ?? "");
  return (
    <Surface
      svg={svg}
      class={classes("mine", { sheet: below, pointing: lit })}
      viewBox={box.join(" ")}
      label={label}
    >
      <Grid />
      {(onCell || contents) &&
        [...CELLS].map(([name, [x, y]]) => (
          <Touch
            key={name}
            kind={classes("cell", { repeatable: hasQuickCells })}
            label={cellInWords(name, answerTo(name, answers), contents?.[name])}
            lit={lit?.includes(name)}
            chosen={name === selected}
            onTap={() => onCell?.(name)}
          >
            <rect x={x * UNIT} y={y * UNIT} width={UNIT} height={UNIT} />
          </Touch>
        ))}
      {children}
      {answers.map(({ question, colour }, index) => {
        const at = CELLS.get(question);
        return at && <Probe key={index} at={at} colour={colour} />;
      })}
      {cell && (
        <rect
          class="picked"
          x={cell[0] * UNIT}
          y={cell[1] * UNIT}
          width={UNIT}
          height={UNIT}
          rx="4"
        />
      )}
      {LABELS.map(({ name, at }) => {
        const answer = answerTo(name, answers);
        return (
          <Touch
            key={name}
            kind="label"
            label={labelInWords(name, answer)}
            lit={lit ? lit.includes(name) : isLit && !answer}
            chosen={name === selected || (answer !== undefined && answer === paired)}
            onTap={() => onLabel(name)}
          >
            <rect x={at[0] * UNIT} y={at[1] * UNIT} width={UNIT} height={UNIT} rx="20" />
            <Disc name={name} at={at} colour={answer?.colour} />
          </Touch>
        );
      })}
      {top}
    </Surface>
  );
}

/** What a cell answered. */
export function Probe({ at: [x, y], colour }: { at: Point; colour: string }) {
  const isPlain = [NOTHING, ABSORBED, "transparent"].includes(colour);
  return (
    <g class={`probe ${colour}`} transform={`translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})`}>
      <circle r={colour === NOTHING ? 8 : 11} fill={isPlain ? undefined : fillOf(colour)} />
      {colour === NOTHING && <path d="M-4 0h8" />}
      <Marks colour={colour} size={10} />
    </g>
  );
}
