/** The buttons that stand by the chosen gem. */
import { Touch } from "../../ui/Touch";
import { UNIT } from "./drawing";
import { boundsOf, HEIGHT, type Point, WIDTH } from "./geometry";

const TOOL = { width: 1.75, height: 1.05 };

/** Two corners of the square that a gem sweeps as it turns. */
export function turningRoom(corners: Point[]): Point[] {
  const { left, top, width, height } = boundsOf(corners);
  const size = Math.max(width, height);
  const x = left - (size - width) / 2;
  const y = Math.min(Math.max(Math.floor(top - (size - height) / 2), 0), HEIGHT - size);
  return [
    [x, y],
    [x + size, y + size],
  ];
}

export type Tool = [name: string, use: () => void];

/** Above the gem, or beneath it where there is no room. */
export function Tools({ beside, tools }: { beside: Point[]; tools: Tool[] }) {
  const { left, top, width, height } = boundsOf(beside);
  const span = tools.length * TOOL.width;
  const x = Math.min(Math.max(left + (width - span) / 2, -1), WIDTH + 1 - span);
  const y = top > 0 ? top - TOOL.height - 0.08 : top + height + 0.08;
  return (
    <g transform={`translate(${x * UNIT} ${y * UNIT})`}>
      {tools.map(([name, use], at) => (
        <Touch
          key={name}
          kind={name === "Turn" ? "tool repeatable" : "tool"}
          label={name}
          isStop
          onTap={use}
          transform={`translate(${at * TOOL.width * UNIT})`}
        >
          <rect x="1.5" width={TOOL.width * UNIT - 3} height={TOOL.height * UNIT} rx="10" />
          <text x={(TOOL.width * UNIT) / 2} y={(TOOL.height * UNIT) / 2}>
            {name}
          </text>
        </Touch>
      ))}
    </g>
  );
}
