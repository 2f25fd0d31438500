import { Button } from "../../../ui/Button";
import { fillOf, Marks, Pill } from "../../../ui/colours";
import { answerTo } from "../Board";
import { UNIT } from "../drawing";
import { CELLS } from "../geometry";
import type { Analysis } from "../reports.gen";
import { type Answer, MIXES, NOTHING } from "../tracer";
import { cellAnswerName, Step } from "./Entry";
import { outOf100 } from "./figures";

/** Any stronger, and the figure would not show on a white gem. */
const FULL_TINT = 0.4;

function likeliestFirst(odds: Record<string, number>): [colour: string, chance: number][] {
  return Object.entries(odds)
    .filter(([, chance]) => chance > 0)
    .sort(([, a], [, b]) => b - a);
}

/** In each cell, the chance of a gem, beneath the mark of the likeliest. */
export function OddsLayer({ odds, answers }: { odds: Analysis["odds"]; answers: Answer[] }) {
  return [...CELLS].map(([name, [x, y]]) => {
    const gems = likeliestFirst(odds[name] ?? {}).filter(([colour]) => colour !== NOTHING);
    const [colour] = gems[0] ?? [];
    if (!colour || answerTo(name, answers)) return null;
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
              {cellAnswerName(colour).charAt(0).toUpperCase()}
            </text>
          )}
          <text x={UNIT / 2} y="27">
            {outOf100(chance)}
          </text>
        </g>
      </g>
    );
  });
}

interface Props {
  cell: string;
  odds: Record<string, number>;
  onNote(): void;
  onClose(): void;
}

export function CellOdds({ cell, odds, onNote, onClose }: Props) {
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
      <Button onTap={onNote}>Note its answer</Button>
    </Step>
  );
}
