/** The odds of each cell: on the board, and in a panel for one cell. */
import { t } from "../../../locales";
import type { Analysis } from "../../../transport/calls.gen";
import { fillOf, Marks, Pill } from "../../../ui/colours";
import { Button } from "../../../ui/controls";
import { UNIT } from "../board/drawing";
import { CELLS, colourOf } from "../mine/geometry";
import { type Answer, answerTo, MIXES, NOTHING } from "../mine/tracer";
import { cellAnswerName } from "../narration";
import { Step } from "./AnswerEntry";

/** These stand for the pieces that have no colour, and so no mark. */
export const INITIALS = {
  diamond: t("[one letter that stands for the diamond] D"),
  blackbody: t("[one letter that stands for the blackbody] B"),
};

export function hasOdds({ odds }: Analysis): boolean {
  return Object.keys(odds).length > 0;
}

/** With a stronger tint, the number would not be readable on a white gem. */
const FULL_TINT = 0.4;

function likeliestFirst(odds: Record<string, number>): [colour: string, chance: number][] {
  return Object.entries(odds)
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a);
}

/** Draws in each cell the chance of a gem, beneath the mark of the likeliest colour. */
export function OddsLayer({ analysis, answers }: { analysis: Analysis; answers: Answer[] }) {
  return [...CELLS].map(([name, [x, y]]) => {
    const odds = analysis.odds[name] ?? {};
    if (odds[NOTHING] === 1 || answerTo(name, answers)) return null;
    const gems = likeliestFirst(odds).filter(([colour]) => colour !== NOTHING);
    const [colour = NOTHING] = gems[0] ?? [];
    const chance = gems.reduce((sum, [, each]) => sum + each, 0);
    const hasMarks = MIXES.indexOf(colour) > 0;
    return (
      <g key={name} class="odds" data-cell={name} transform={`translate(${x * UNIT} ${y * UNIT})`}>
        <rect
          x="1"
          y="1"
          width={UNIT - 2}
          height={UNIT - 2}
          fill={fillOf(hasMarks ? colour : "grey")}
          opacity={chance * FULL_TINT}
        />
        <g opacity={0.6 + 0.4 * Math.sqrt(chance)}>
          {hasMarks ? (
            <Marks colour={colour} x={UNIT / 2} y={11} size={9} ink={fillOf(colour)} />
          ) : (
            <text class="initial" x={UNIT / 2} y="11">
              {Object.entries(INITIALS).find(([piece]) => colourOf(piece) === colour)?.[1]}
            </text>
          )}
          <text x={UNIT / 2} y="27">
            {gemOutOf100(odds, analysis.sampled !== null)}
          </text>
        </g>
      </g>
    );
  });
}

interface CellOddsProps {
  cell: string;
  analysis: Analysis;
  onNote(): void;
  onClose(): void;
}

export function CellOdds({ cell, analysis, onNote, onClose }: CellOddsProps) {
  const odds = analysis.odds[cell] ?? {};
  const mayLack = analysis.sampled !== null && !Object.values(odds).includes(1);
  return (
    <Step title={t("The odds of cell {cell, label}", { cell })} onClose={onClose}>
      <ul class="shares">
        {likeliestFirst(odds).map(([colour, chance]) => (
          <li key={colour}>
            {colour === NOTHING ? <span /> : <Pill colour={colour} />}
            <span>{cellAnswerName(colour)}</span>
            <i style={{ width: `${chance * 100}%` }} />
            <b>{percentage(chance)}</b>
          </li>
        ))}
      </ul>
      {mayLack && (
        <p class="note">{t("These are estimates. Any other answer is rare, or impossible.")}</p>
      )}
      <Button onTap={onNote}>{t("[write down a cell's answer] Note its answer")}</Button>
    </Step>
  );
}

/** Writes a chance in per cent. Only a certainty reads as 0 or 100. */
function outOf100(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1";
  return whole === 100 && chance < 1 ? ">99" : String(whole);
}

export function percentage(chance: number): string {
  return t("[a percentage] {number}%", { number: outOf100(chance) });
}

/** Writes the chance that a cell has a gem. A sample alone never proves 100. */
function gemOutOf100(odds: Record<string, number>, isSampled: boolean): string {
  const isProved = !isSampled || Object.values(odds).includes(1);
  const chance = 1 - (odds[NOTHING] ?? 0);
  return !isProved && chance === 1 ? ">99" : outOf100(chance);
}
