import { useEffect, useState } from "preact/hooks";
import { fillOf, Marks } from "../../ui/colours";
import { wantsStillness } from "../../ui/hooks";
import { answerTo, Board } from "./Board";
import { Gems, outlineOf, Ray, TRAVEL_SECONDS, UNIT } from "./drawing";
import { centreOf, colourOf, type Mine, placing } from "./geometry";
import { contentsOf } from "./naming";
import { type Answer, isWave, QuizMaster } from "./tracer";

const PLAYED_FOR = 1900;

interface Props {
  label: string;
  mine: Mine;
  answers: Answer[];
  selected: string | null;
  onSelect(question: string): void;
  /** A hunter's draft, to lay the true mine over. */
  draft?: Mine;
  /** Whether it plays every wave in turn. Otherwise it shows the latest. */
  isReplaying?: boolean;
  lit?: string[];
}

function outlineColour(piece: string): string {
  return fillOf(["diamond", "blackbody"].includes(piece) ? "grey" : colourOf(piece));
}

/** A mine that may be seen, with the waves that crossed it. */
export function OpenMine({
  label,
  mine,
  answers,
  selected,
  onSelect,
  draft = {},
  isReplaying,
  lit,
}: Props) {
  const waves = answers.filter((answer) => isWave(answer.question));
  const [played, setPlayed] = useState(0);
  const isPlaying = isReplaying && !selected && played < waves.length - 1 && !wantsStillness();
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setPlayed(played + 1), PLAYED_FOR);
    return () => clearTimeout(timer);
  }, [isPlaying, played]);
  const showing = isReplaying ? waves[played] : answers.at(-1);
  const question = answerTo(selected, answers)?.question ?? selected ?? showing?.question ?? null;
  const misplaced = Object.entries(draft).filter(
    ([piece, corners]) => placing(piece, corners) !== placing(piece, mine[piece] ?? []),
  );

  return (
    <Board
      label={label}
      answers={answers}
      selected={question}
      onLabel={onSelect}
      lit={lit}
      contents={contentsOf(mine)}
    >
      <Gems mine={mine} />
      {misplaced.map(([piece, corners]) => (
        <g key={piece}>
          <polygon class="drafted" points={outlineOf(corners)} stroke={outlineColour(piece)} />
          <Marks
            colour={colourOf(piece)}
            x={centreOf(corners)[0] * UNIT}
            y={centreOf(corners)[1] * UNIT}
            size={9}
            ink={outlineColour(piece)}
          />
        </g>
      ))}
      {question && isWave(question) && (
        <Ray
          key={question}
          legs={new QuizMaster(mine).trace(question).legs}
          seconds={TRAVEL_SECONDS}
        />
      )}
    </Board>
  );
}
