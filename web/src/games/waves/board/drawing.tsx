/** The parts of a Waves board, as SVG. A cell is UNIT wide. */
import { fillOf, Marks, markCount } from "../../../ui/colours";
import {
  centreOf,
  colourOf,
  edgesOf,
  HEIGHT,
  type Mine,
  type Point,
  WIDTH,
} from "../mine/geometry";
import {
  ABSORBED,
  type Answer,
  answerTo,
  COLOURLESS,
  isWave,
  type Leg,
  QuizMaster,
} from "../mine/tracer";

export const UNIT = 40;
const TRAVEL_SECONDS = 0.9;

function scaled(points: Point[]): string {
  return points.map(([x, y]) => `${x * UNIT},${y * UNIT}`).join(" ");
}

/** Returns the transform that moves the origin to the middle of a cell or label. */
export function centredOn([x, y]: Point): string {
  return `translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})`;
}

export function outlineOf(corners: Point[]): string {
  return scaled(edgesOf(corners).map(([from]) => from));
}

interface GemProps {
  piece: string;
  corners: Point[];
  /** A gem in the tray is scaled down, so its marks are drawn larger. */
  isInTray?: boolean;
}

export function Gem({ piece, corners, isInTray }: GemProps) {
  const [colour, centre] = [colourOf(piece), centreOf(corners)];
  const fill = { transparent: "#bfe3ff38", [ABSORBED]: "#000" }[colour] ?? fillOf(colour);
  return (
    <>
      <polygon class={`gem-body ${piece}`} points={outlineOf(corners)} fill={fill} />
      {colour !== ABSORBED &&
        edgesOf(corners).map(([from, to]) => {
          // Lit from the top left.
          const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
          const light = (dx - dy * 0.45) / Math.hypot(dx, dy);
          return (
            <polygon
              key={from.join()}
              points={scaled([from, to, centre])}
              fill={light > 0 ? "#fff" : "#000"}
              opacity={Math.abs(light) * 0.2}
            />
          );
        })}
      <Marks colour={colour} x={centre[0] * UNIT} y={centre[1] * UNIT} size={isInTray ? 22 : 13} />
    </>
  );
}

export function Gems({ mine }: { mine: Mine }) {
  return (
    <g class="gems">
      {Object.entries(mine).map(([piece, corners]) => (
        <Gem key={piece} piece={piece} corners={corners} />
      ))}
    </g>
  );
}

export function Grid({ width = WIDTH, height = HEIGHT }) {
  const inner = (cells: number) => Array.from({ length: cells - 1 }, (_, at) => (at + 1) * UNIT);
  const verticals = inner(width).map((x) => `M${x} 0v${height * UNIT}`);
  const horizontals = inner(height).map((y) => `M0 ${y}h${width * UNIT}`);
  return (
    <g class="grid">
      <rect width={width * UNIT} height={height * UNIT} rx="3" />
      <path d={[...verticals, ...horizontals].join("")} />
    </g>
  );
}

export function Thumbnail({ mine }: { mine: Mine }) {
  const box = `-2 -2 ${WIDTH * UNIT + 4} ${HEIGHT * UNIT + 4}`;
  return (
    <svg class="thumbnail" viewBox={box} aria-hidden="true">
      <Grid />
      <Gems mine={mine} />
    </svg>
  );
}

/** Draws a wave's route, tagged wherever its colour changes. With `seconds`, it is animated. */
export function Ray({ legs, seconds = 0 }: { legs: Leg[]; seconds?: number }) {
  const lengths = legs.map(({ from, to }) => Math.hypot(to[0] - from[0], to[1] - from[1]));
  const sum = (some: number[]) => some.reduce((a, b) => a + b, 0);
  const time = (length: number) => `${(length / sum(lengths)) * seconds}s`;
  return (
    <g class="ray">
      {legs.map(({ from, to, colour }, at) => (
        <g
          key={at}
          style={{
            transformOrigin: `${from[0] * UNIT}px ${from[1] * UNIT}px`,
            animationDelay: time(sum(lengths.slice(0, at))),
            animationDuration: time(lengths[at] ?? 0),
          }}
        >
          {colour === "transparent" ? (
            <polyline class="uncoloured" points={scaled([from, to])} />
          ) : (
            <>
              <polyline
                class="glow"
                points={scaled([from, to])}
                stroke={colour === "black" ? "#fff" : fillOf(colour)}
              />
              <polyline points={scaled([from, to])} stroke={fillOf(colour)} />
            </>
          )}
        </g>
      ))}
      {legs.map(({ from, to, colour }, at) => {
        if (colour === (legs[at - 1]?.colour ?? "transparent")) return null;
        const share = Math.min(0.8 / (lengths[at] || 1), 0.5);
        const x = (from[0] * (1 - share) + to[0] * share) * UNIT;
        const y = (from[1] * (1 - share) + to[1] * share) * UNIT;
        const width = 10 * markCount(colour) + 6;
        return (
          <g
            key={`tag ${at}`}
            class="tag"
            style={{ animationDelay: time(sum(lengths.slice(0, at + 1))) }}
          >
            <rect
              x={x - width / 2}
              y={y - 7}
              width={width}
              height="14"
              rx="7"
              fill={fillOf(colour)}
            />
            <Marks colour={colour} x={x} y={y} size={8} />
          </g>
        );
      })}
    </g>
  );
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
  if (isAnimated) return <Ray key={question} legs={legs} seconds={TRAVEL_SECONDS} />;
  return (
    <g class={answer ? undefined : "untested"}>
      <Ray legs={legs} />
    </g>
  );
}

/** Draws a label. Once it is answered, it has the answer's colour and marks. */
export function Disc({ name, at, colour }: { name: string; at: Point; colour?: string }) {
  const isPlain = !colour || COLOURLESS.includes(colour);
  const kind = colour ? (isPlain ? colour : colour === "black" ? "dark" : "bright") : "untried";
  return (
    <g class={`disc ${kind}`} transform={centredOn(at)}>
      <circle r="17" fill={isPlain ? undefined : fillOf(colour)} />
      <text y={colour ? -6.5 : 0}>{name}</text>
      {colour && (
        <Marks colour={colour} y={6.5} size={[11, 10.5, 8.8, 7][markCount(colour) - 1] ?? 8} />
      )}
    </g>
  );
}
