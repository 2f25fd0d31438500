import { Marks } from "../../../ui/colours";
import { useStored } from "../../../ui/storage";
import type { NestView } from "../types.gen";
import { Pyramid, Shadow, swatchFill } from "./pyramids";

export const NEST_SIZE = { width: 128, height: 128 };
const BASE_Y = 101;
const BASE_Y_WITH_METER = 66;
/** Where each lifted piece is set aside. */
const ASIDE = ["translate(-34px, -50px) scale(0.44)", "translate(36px, -50px) scale(0.58)"];
/** For each size, the range of a nest's swatches that show through it. */
const SWATCH_RANGES = [
  [0, 2],
  [2, 3],
  [3, 3],
];

/** Draws a nest with its named pieces. A lifted piece keeps the swatches seen through it. */
export function NestDrawing({ nest, hasMeter }: { nest: NestView; hasMeter?: boolean }) {
  const top = nest.colours[nest.lifted] ?? "";
  const pieces = nest.colours.slice(0, nest.lifted + 1).map((colour, size) => {
    const isAside = size < nest.lifted;
    return (
      <g key={size} class="pyramid" style={{ transform: isAside ? ASIDE[size] : "scale(0.95)" }}>
        <Pyramid
          size={size}
          colour={colour}
          swatches={nest.swatches.slice(...(SWATCH_RANGES[size] ?? []))}
        />
      </g>
    );
  });
  // In a review the covered pieces are named too.
  const names = hasMeter ? nest.colours : nest.colours.slice(nest.lifted);
  const base = hasMeter ? BASE_Y_WITH_METER : BASE_Y;
  return (
    <>
      <g
        class="pyramid"
        style={{
          transform: `translate(${NEST_SIZE.width / 2}px, ${base}px) scale(${hasMeter ? 0.62 : 1})`,
        }}
      >
        <Shadow width={[51, 38, 25][nest.lifted]} />
        {pieces.reverse()}
      </g>
      {nest.colours.slice(0, hasMeter ? 0 : nest.lifted).map((colour, size) => (
        <text key={size} class="pyramid-name fade-in" x={size ? 100 : 30} y="58.5" font-size="11.3">
          {`${colour} `}
        </text>
      ))}
      <g transform={`translate(${NEST_SIZE.width / 2} ${base + (hasMeter ? 9 : 12)})`}>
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
          <MeterReadings nest={nest} />
        </g>
      )}
    </>
  );
}

/** The labels of a nest's swatches: the medium, the small, and the small once the large is off. */
export const INITIALS = ["M", "S", "S′"];
const ROW_HEIGHT = 13.5;

/**
 * The switch of the light meter, which shows each swatch's red, green and blue. Every player's page
 * has these numbers, so it gives nothing away.
 */
export function useMeter() {
  return useStored("light meter", false);
}

/** Draws a row for each swatch: its label, a patch of it, and its red, green and blue. */
function MeterReadings({ nest }: { nest: NestView }) {
  return nest.swatches.map((swatch, row) => (
    <g key={row} class="reading" transform={`translate(0 ${row * ROW_HEIGHT})`}>
      <text x="12" class="initial">
        {`${INITIALS[row]} `}
      </text>
      <rect x="21" y="-5.5" width="14" height="11" rx="2" fill={swatchFill(swatch)} />
      {swatch.map((value, channel) => (
        <text key={channel} x={63 + channel * 29}>
          {`${value} `}
        </text>
      ))}
    </g>
  ));
}
