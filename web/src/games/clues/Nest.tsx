import { classes } from "../../ui/classes";
import { Marks } from "../../ui/colours";
import { Touch } from "../../ui/Touch";
import { Pyramid, Shadow, SIZES, SmallMarks } from "./pyramids";
import type { NestView } from "./view.gen";

export const NEST = { width: 128, height: 128 };
const BASE = 101;
/** Where each lifted piece is set aside. */
const ASIDE = ["translate(-34px, -50px) scale(0.44)", "translate(36px, -50px) scale(0.58)"];
/** The swatches that show through each size. */
const THROUGH = [
  [0, 2],
  [2, 3],
  [3, 3],
];

/** A nest with every piece that has been named. A lifted one keeps the swatches seen through it. */
export function NestDrawing({ nest }: { nest: NestView }) {
  const top = nest.colours[nest.lifted] ?? "";
  const pieces = nest.colours.slice(0, nest.lifted + 1).map((colour, size) => {
    const isAside = size < nest.lifted;
    return (
      <g
        key={size}
        class={classes("pyramid", { aside: isAside })}
        style={{ transform: isAside ? ASIDE[size] : "scale(0.95)" }}
      >
        <Pyramid
          size={size}
          colour={colour}
          swatches={nest.swatches.slice(...(THROUGH[size] ?? []))}
        />
        {size === 2 && <SmallMarks colour={colour} />}
        {isAside && (
          <text class="pyramid-name" y={size ? 13 : 17} font-size={size ? 19.5 : 25.5}>
            {colour}
          </text>
        )}
      </g>
    );
  });
  return (
    <g transform={`translate(${NEST.width / 2} ${BASE})`}>
      <Shadow width={[51, 38, 25][nest.lifted]} />
      {pieces.reverse()}
      <text class="pyramid-name" x="-9" y="12" font-size="13.5">
        {top}
      </text>
      <Marks
        colour={top}
        x={top.length * 3.7 + 5}
        y={12.5}
        size={top === "black" ? 5.5 : 8}
        ink="#3a3f4d"
      />
    </g>
  );
}

interface Props {
  nest: NestView;
  number: number;
  lit: boolean;
  chosen: boolean;
  onTap(): void;
}

export function Nest({ nest, number, ...touch }: Props) {
  const label = `Nest ${number}: ${SIZES[nest.lifted]} ${nest.colours[nest.lifted]}`;
  return (
    <Touch kind="nest" label={label} {...touch}>
      <rect x="2" y="2" width={NEST.width - 4} height={NEST.height - 4} rx="10" />
      <NestDrawing nest={nest} />
    </Touch>
  );
}

/** Rows of three, with a short last row centred. */
export function placeOf(index: number, count: number): string {
  const inRow = index < 3 ? 3 : count - 3;
  return `translate(${((index % 3) + (3 - inRow) / 2) * NEST.width} ${Math.floor(index / 3) * NEST.height})`;
}
