import { classes } from "../../ui/classes";
import { Marks } from "../../ui/colours";
import { Touch } from "../../ui/Touch";
import { INITIALS, Readings } from "./Meter";
import { Pyramid, Shadow, SIZES } from "./pyramids";
import type { NestView } from "./view.gen";

export const NEST = { width: 128, height: 128 };
const BASE = 101;
const METERED_BASE = 66;
/** Where each lifted piece is set aside. */
const ASIDE = ["translate(-34px, -50px) scale(0.44)", "translate(36px, -50px) scale(0.58)"];
/** The swatches that show through each size. */
const THROUGH = [
  [0, 2],
  [2, 3],
  [3, 3],
];

/** A nest with every piece that has been named. A lifted one keeps the swatches seen through it. */
export function NestDrawing({ nest, hasMeter }: { nest: NestView; hasMeter?: boolean }) {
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
      </g>
    );
  });
  // In a review the covered pieces are named too.
  const names = hasMeter ? nest.colours : nest.colours.slice(nest.lifted);
  const base = hasMeter ? METERED_BASE : BASE;
  return (
    <>
      <g
        class="pyramid"
        style={{
          transform: `translate(${NEST.width / 2}px, ${base}px) scale(${hasMeter ? 0.62 : 1})`,
        }}
      >
        <Shadow width={[51, 38, 25][nest.lifted]} />
        {pieces.reverse()}
      </g>
      {nest.colours.slice(0, hasMeter ? 0 : nest.lifted).map((colour, size) => (
        <text key={size} class="pyramid-name peek" x={size ? 100 : 30} y="58.5" font-size="11.3">
          {`${colour} `}
        </text>
      ))}
      <g transform={`translate(${NEST.width / 2} ${base + (hasMeter ? 9 : 12)})`}>
        {names.length > 1 ? (
          <text class="pyramid-name" font-size={names.length > 2 ? 10 : 12}>
            {`${names.join(" › ")} `}
          </text>
        ) : (
          <>
            <text class="pyramid-name" x="-9" font-size="13.5">
              {`${top} `}
            </text>
            <Marks
              colour={top}
              x={top.length * 3.7 + 6}
              y={0.5}
              size={top === "black" ? 6.5 : 9}
              ink="#3a3f4d"
            />
          </>
        )}
      </g>
      {hasMeter && (
        <g transform={`translate(0 ${base + 25})`}>
          <Readings nest={nest} />
        </g>
      )}
    </>
  );
}

interface Props {
  nest: NestView;
  number: number;
  hasMeter: boolean;
  lit: boolean;
  chosen: boolean;
  onTap(): void;
}

export function Nest({ nest, number, hasMeter, ...touch }: Props) {
  // It follows the drawing's own words, for those who say what they see to a voice control.
  const readings = nest.swatches.map((swatch, at) => `${INITIALS[at]} ${swatch.join(" ")}`);
  const parts = [nest.colours.join(", "), ...(hasMeter ? readings : [])];
  const label = `Nest ${number}: ${parts.join("; ")}; ${SIZES[nest.lifted]} on top`;
  return (
    <Touch kind="nest" label={label} {...touch}>
      <rect x="2" y="2" width={NEST.width - 4} height={NEST.height - 4} rx="10" />
      <text class="place" x={nest.lifted && !hasMeter ? NEST.width / 2 : 13} y="14">
        {`${number} `}
      </text>
      <NestDrawing nest={nest} hasMeter={hasMeter} />
    </Touch>
  );
}

/** Rows of three, with a short last row centred. */
export function placeOf(index: number, count: number): string {
  const inRow = index < 3 ? 3 : count - 3;
  return `translate(${((index % 3) + (3 - inRow) / 2) * NEST.width} ${Math.floor(index / 3) * NEST.height})`;
}
