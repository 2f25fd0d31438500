import { PIECES } from "../geometry";
import { At, InkBoard, MixTable, PAPER, Paper, Shapes } from "./Paper";

const ANSWERS = { left: 498, rows: 20, height: 31 };
const COLUMNS: [name: string, x: number, width: number][] = [
  ["In, or cell", 22, 62],
  ["Out", 84, 48],
  ["Colour", 132, 113],
];

function Heading({ x = 0, y, children }: { x?: number; y: number; children: string }) {
  return (
    <text class="start" x={x} y={y} font-size="13">
      {children}
    </text>
  );
}

/** A blank sheet for one hunter at a real table. */
export function SheetPaper() {
  return (
    <Paper
      title="Solution sheet"
      aside="Waves and Deduction: Orapa Mine, by Junghee Choi and Wanjin Gill"
    >
      <At y={40}>
        <InkBoard />
      </At>
      {["Draft", "Solution"].map((name, at) => (
        <At key={name} x={at * 244} y={462}>
          <Heading x={20} y={12}>
            {name}
          </Heading>
          <At y={24} scale={0.495}>
            <g class="reduced">
              <InkBoard />
            </g>
          </At>
        </At>
      ))}
      <At x={ANSWERS.left} y={64}>
        {COLUMNS.map(([name, x]) => (
          <text key={name} class="start" x={x + 3} y="-10" font-size="11">
            {name}
          </text>
        ))}
        {Array.from({ length: ANSWERS.rows }, (_, row) => (
          <At key={row} y={row * ANSWERS.height}>
            <text class="end plain" x="17" y={ANSWERS.height / 2} font-size="10">
              {row + 1}
            </text>
            {COLUMNS.map(([name, x, width]) => (
              <rect key={name} class="ruled" x={x} width={width} height={ANSWERS.height} />
            ))}
          </At>
        ))}
      </At>
      <Heading y={716}>The gems</Heading>
      <text class="end plain" x={PAPER.width} y="716" font-size="12">
        They may be turned or flipped, and touch only at a point. The last two are optional.
      </text>
      <At y={736}>
        <Shapes pieces={Object.keys(PIECES)} scale={0.8} />
      </At>
      <Heading y={854}>The colours</Heading>
      <text class="end plain" x={PAPER.width} y="854" font-size="12">
        A wave comes out in the mix of all the gems that it met.
      </text>
      <At y={870}>
        <MixTable />
      </At>
      <text class="start plain" y="970" font-size="12">
        A slope turns a wave by a right angle, and a flat side sends it back. Some wave meets each
        gem first.
      </text>
      <text class="start plain" y="988" font-size="12">
        The diamond turns a wave and adds no colour. The blackbody absorbs it.
      </text>
    </Paper>
  );
}
