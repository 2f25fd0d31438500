/** A wave's route through a mine. Its motion is in beats, so it follows the player's pace. */
import { fillOf, Marks } from "../../../ui/colours";
import { CELLS, centreOf, type Mine, type Point } from "../mine/geometry";
import { type Answer, answerTo, COLOURLESS, isWave, type Leg, QuizMaster } from "../mine/tracer";
import { scaled, UNIT } from "./drawing";
import { type Box, lengthOf, tagsOf } from "./tags";

function lengthOfAll(legs: Leg[]): number {
  return legs.reduce((sum, leg) => sum + lengthOf(leg), 0);
}

/** Returns how many beats a wave takes. A long route takes longer, up to a point. */
export function beatsFor(legs: Leg[]): number {
  return Math.min(0.4 + lengthOfAll(legs) * 0.07, 2.2);
}

/** Returns the colour of a wave's light, which must show on the dark grid. */
export function lightOf(colour: string): string {
  return [...COLOURLESS, "black"].includes(colour) ? "#dfe5f5" : fillOf(colour);
}

interface BurstProps {
  at: Point;
  colour: string;
  /** When it starts, in beats. */
  start: number;
  radius: number;
}

/** A ring of light that spreads from a point, and fades. */
export function Burst({ at: [x, y], colour, start, radius }: BurstProps) {
  const style = { "--start": start };
  return (
    <circle
      class="burst"
      cx={x * UNIT}
      cy={y * UNIT}
      r={radius}
      stroke={lightOf(colour)}
      style={style}
    />
  );
}

interface SparkProps {
  leg: Leg;
  start: number;
  beats: number;
}

/** The head of a wave, while it is on one leg. */
export function Spark({ leg: { from, to, colour }, start, beats }: SparkProps) {
  const way = `${(to[0] - from[0]) * UNIT}px ${(to[1] - from[1]) * UNIT}px`;
  return (
    <circle
      class="spark"
      cx={from[0] * UNIT}
      cy={from[1] * UNIT}
      r="7"
      fill={colour === "black" ? fillOf(colour) : lightOf(colour)}
      stroke={lightOf(colour)}
      style={{ "--start": start, "--beats": beats, "--way": way }}
    />
  );
}

interface RayProps {
  legs: Leg[];
  /** What its tags must not cover. */
  taken?: Box[];
  isAnimated?: boolean;
}

/** Draws a route, tagged wherever its colour changes. */
export function Ray({ legs, taken = [], isAnimated }: RayProps) {
  const beatsPerCell = isAnimated ? beatsFor(legs) / lengthOfAll(legs) : 0;
  const startOf = (leg: number) => lengthOfAll(legs.slice(0, leg)) * beatsPerCell;
  const timed = legs.map((leg, at) => ({
    leg,
    start: startOf(at),
    beats: lengthOf(leg) * beatsPerCell,
  }));
  return (
    <g class="ray">
      {timed.map(({ leg: { from, to, colour }, start, beats }, at) => (
        <g
          key={at}
          style={{
            transformOrigin: `${from[0] * UNIT}px ${from[1] * UNIT}px`,
            "--start": start,
            "--beats": beats,
          }}
        >
          {colour === "transparent" ? (
            <polyline class="uncoloured" points={scaled([from, to])} />
          ) : (
            <>
              <polyline class="glow" points={scaled([from, to])} stroke={lightOf(colour)} />
              <polyline points={scaled([from, to])} stroke={fillOf(colour)} />
            </>
          )}
        </g>
      ))}
      {tagsOf(legs, taken).map(({ at: [x, y], width, height, colour, leg }) => (
        <g
          key={colour}
          class="tag"
          style={{ "--start": startOf(leg), "--beats": beatsPerCell * 4 }}
        >
          <rect
            x={(x - width / 2) * UNIT}
            y={(y - height / 2) * UNIT}
            width={width * UNIT}
            height={height * UNIT}
            rx="7"
            fill={fillOf(colour)}
          />
          <Marks colour={colour} x={x * UNIT} y={y * UNIT} size={8} />
        </g>
      ))}
      {isAnimated &&
        timed.map(({ leg, start, beats }, at) => [
          <Spark key={`spark ${at}`} leg={leg} start={start} beats={beats} />,
          <Burst
            key={`burst ${at}`}
            at={leg.to}
            colour={(legs[at + 1] ?? leg).colour}
            start={start + beats}
            radius={legs[at + 1] ? 24 : 44}
          />,
        ])}
    </g>
  );
}

/** Returns the places of the gems' marks and the cells' answers. */
export function marksOn(mine: Mine, answers: Answer[]): Box[] {
  const cells = answers.flatMap(({ question }): Box[] => {
    const at = CELLS.get(question);
    return at ? [{ at: [at[0] + 0.5, at[1] + 0.5], width: 0.6, height: 0.6 }] : [];
  });
  const gems = Object.values(mine).map((each) => ({
    at: centreOf(each),
    width: 0.35,
    height: 0.35,
  }));
  return [...cells, ...gems];
}

interface RouteProps {
  mine: Mine;
  selected: string | null;
  /** An answered wave runs from where it was sent. */
  answers: Answer[];
  isAnimated?: boolean;
}

/** Draws the selected wave through a mine. Unless it is animated, an untested one is faint. */
export function Route({ mine, selected, answers, isAnimated }: RouteProps) {
  const answer = answerTo(selected, answers);
  const question = answer?.question ?? selected;
  if (!question || !isWave(question)) return null;
  const { legs } = new QuizMaster(mine).trace(question);
  return (
    <g key={question} class={answer || isAnimated ? undefined : "untested"}>
      <Ray legs={legs} taken={marksOn(mine, answers)} isAnimated={isAnimated} />
    </g>
  );
}

/** Draws faintly the routes that have been played. */
export function Trails({ routes }: { routes: Leg[][] }) {
  return (
    <g class="trails">
      {routes.flat().map(({ from, to, colour }, at) => (
        <polyline key={at} points={scaled([from, to])} stroke={lightOf(colour)} />
      ))}
    </g>
  );
}
