import { Button } from "../../../ui/Button";
import { fillOf, Marks, Pill } from "../../../ui/colours";
import { answerTo } from "../Board";
import { UNIT } from "../drawing";
import { CELLS } from "../geometry";
import type { Analysis } from "../reports.gen";
import { type Answer, MIXES, NOTHING } from "../tracer";
import { cellAnswerName, Step } from "./Entry";
import { gemOutOf100, outOf100 } from "./figures";

/** Any stronger, and the figure would not show on a white gem. */
const FULL_TINT = 0.4;

function likeliestFirst(odds: Record<string, number>): [colour: string, chance: number][] {
  return Object.entries(odds)
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a);
}

/** In each cell, the chance of a gem, beneath the mark of the likeliest. */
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
              {gems.length > 0 && cellAnswerName(colour).charAt(0).toUpperCase()}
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

interface Props {
  cell: string;
  analysis: Analysis;
  onNote(): void;
  onClose(): void;
}

export function CellOdds({ cell, analysis, onNote, onClose }: Props) {
  const odds = analysis.odds[cell] ?? {};
  const mayLack = analysis.sampled !== null && !Object.values(odds).includes(1);
  return (
    <Step title={`The odds of cell ${cell}`} onClose={onClose}>
      <ul class="shares">
        {likeliestFirst(odds).map(([colour, chance]) => (
          <li key={colour}>
            {colour === NOTHING ? <span /> : <Pill colour={colour} />}
            <span>{cellAnswerName(colour)}</span>
            <i style={{ width: `${chance * 100}%` }} />
            <b>{outOf100(chance)}%</b>
          </li>
        ))}
      </ul>
      {mayLack && <p class="note">These are estimates. Any other answer is rare, or impossible.</p>}
      <Button onTap={onNote}>Note its answer</Button>
    </Step>
  );
}
