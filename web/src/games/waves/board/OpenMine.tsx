import { useEffect, useRef, useState } from "preact/hooks";
import { fillOf, Marks } from "../../../ui/colours";
import { beatAt } from "../../../ui/table/motion";
import { centreOf, colourOf, type Mine, placeAction } from "../mine/geometry";
import { answerTo, isWave, QuizMaster } from "../mine/tracer";
import { Board, type BoardProps, contentsOf } from "./Board";
import { Gems, outlineOf, UNIT } from "./drawing";
import { beatsFor, Route, Trails } from "./Route";

/** How many beats a finished route stays, before the next wave sets out. */
const REST = 0.8;

interface OpenMineProps extends Pick<BoardProps, "label" | "answers" | "selected" | "lit"> {
  mine: Mine;
  onSelect(question: string): void;
  /** A hunter's draft, whose misplaced gems are outlined over the true mine. */
  draft?: Mine;
  /** Whether it plays every wave in turn. Otherwise it shows the latest. */
  isReplaying?: boolean;
}

function outlineColour(piece: string): string {
  return fillOf(["diamond", "blackbody"].includes(piece) ? "grey" : colourOf(piece));
}

/** Shows a mine that is no longer secret, with the routes of its waves. */
export function OpenMine({ mine, onSelect, draft = {}, isReplaying, ...board }: OpenMineProps) {
  const { answers, selected } = board;
  const waves = answers.filter((answer) => isWave(answer.question));
  const svg = useRef<SVGSVGElement>(null);
  const [played, setPlayed] = useState(0);
  const [taps, setTaps] = useState(0);
  const master = new QuizMaster(mine);
  const routes = waves.slice(0, played + 1).map(({ question }) => master.trace(question).legs);
  const isPlaying = isReplaying && !selected;
  useEffect(() => {
    const beat = beatAt(svg.current);
    if (!isPlaying || !beat || played >= waves.length - 1) return;
    const beats = beatsFor(routes[played] ?? []) + REST;
    const timer = setTimeout(() => setPlayed(played + 1), beats * beat);
    return () => clearTimeout(timer);
  }, [isPlaying, played]);
  // A tap on the label that is chosen already sends its wave again.
  const send = (name: string) => {
    setTaps(taps + 1);
    onSelect(name);
  };
  const showing = isReplaying ? waves[played] : answers.at(-1);
  const question = answerTo(selected, answers)?.question ?? selected ?? showing?.question ?? null;
  const misplaced = Object.entries(draft).filter(
    ([piece, corners]) => placeAction(piece, corners) !== placeAction(piece, mine[piece] ?? []),
  );

  return (
    <Board {...board} selected={question} svg={svg} onLabel={send} contents={contentsOf(mine)}>
      {isPlaying && <Trails routes={routes.slice(0, played)} />}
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
      <Route key={taps} mine={mine} selected={question} answers={answers} isAnimated />
    </Board>
  );
}
