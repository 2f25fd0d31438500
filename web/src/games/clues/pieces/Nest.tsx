import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Marks } from "../../../ui/colours";
import { useStored } from "../../../ui/storage";
import { colourName } from "../../../ui/words";
import type { NestView } from "../types.gen";
import { nameWidth, Pyramid, PyramidName, Shadow, swatchFill } from "./pyramids";

export const NEST_SIZE = { width: 128, height: 128 };
/** With the meter on, the pyramids stand to the left of their names. */
export const NAMES_X = 102;
/** Where each lifted piece is set aside. */
const ASIDE = ["translate(-36px, -52px) scale(0.42)", "translate(35px, -52px) scale(0.56)"];
/** For each size, the range of a nest's swatches that show through it. */
const SWATCH_RANGES = [
  [0, 2],
  [2, 3],
  [3, 3],
];

/** Draws a nest with its named pieces. A lifted piece keeps the swatches seen through it. */
export function NestDrawing({ nest, hasMeter }: { nest: NestView; hasMeter?: boolean }) {
  const { colours, lifted } = nest;
  const pieces = colours.slice(0, lifted + 1).map((colour, size) => (
    <g
      key={size}
      class={classes("pyramid", { top: size === lifted, "lifted-last": size === lifted - 1 })}
      style={{ transform: size < lifted ? ASIDE[size] : `scale(${lifted ? 0.85 : 0.95})` }}
    >
      <Pyramid
        size={size}
        colour={colour}
        swatches={nest.swatches.slice(...(SWATCH_RANGES[size] ?? []))}
      />
    </g>
  ));
  // In a review the covered pieces are named too, on a second line.
  const covered = colours.slice(lifted + 1);
  const [x, y, scale] = hasMeter ? [41, 64, 0.58] : covered.length ? [64, 92, 0.9] : [64, 101, 1];
  return (
    <>
      <g class="pyramid" style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
        <Shadow width={[53, 36, 24][lifted]} />
        {pieces.reverse()}
      </g>
      {hasMeter ? (
        <MeterReadings nest={nest} />
      ) : (
        <g transform={`translate(${x} ${y})`}>
          {colours.slice(0, lifted).map((colour, size) => (
            <PyramidName
              key={size}
              colour={colour}
              x={size ? 36 : -36}
              y={7 - 52 * scale}
              fontSize={11}
              fadesIn
            />
          ))}
          <TopName colour={colours[lifted] ?? ""} />
          {covered.length > 0 && (
            <text class="pyramid-name covered" y="26" font-size="11.5">
              {`${covered.map(colourName).join(" › ")} `}
            </text>
          )}
        </g>
      )}
    </>
  );
}

function TopName({ colour }: { colour: string }) {
  return (
    <>
      <PyramidName colour={colour} x={-9} y={12} fontSize={13.5} />
      <Marks
        colour={colour}
        x={nameWidth(colour) * 3.7 + 7}
        y={12.5}
        size={colour === "black" ? 6.5 : 9}
        ink="#3a3f4d"
      />
    </>
  );
}

const SMALL = t("[one letter for the small pyramid] S");
/** The labels of a nest's swatches: the medium, the small, and the small once the large is off. */
export const INITIALS = [t("[one letter for the medium pyramid] M"), SMALL, `${SMALL}′`];
const ROW_HEIGHT = 13.5;
export const CHANNELS = [
  t("[red, as in RGB] R"),
  t("[green, as in RGB] G"),
  t("[blue, as in RGB] B"),
];
const COLUMN_WIDTH = 31;
/** Returns the left edge of a channel's column. */
const columnX = (channel: number) => 31 + channel * COLUMN_WIDTH;

/**
 * The switch of the light meter, which shows each swatch's red, green and blue. Every player's page
 * has these numbers, so it gives nothing away.
 */
export function useMeter() {
  return useStored("light meter", false);
}

/** Names the pieces, and draws a row for each swatch: a patch of it, and its red, green and blue. */
function MeterReadings({ nest }: { nest: NestView }) {
  const height = (nest.swatches.length + 1) * ROW_HEIGHT;
  return (
    <>
      {nest.colours.map((colour, size) => (
        <PyramidName key={size} colour={colour} x={NAMES_X} y={30 + size * 14} fontSize={10.5} />
      ))}
      <g transform="translate(0 76)">
        {CHANNELS.map((letter, channel) => (
          <g key={channel} class="channel" transform={`translate(${columnX(channel)})`}>
            <rect x="1" y={-ROW_HEIGHT / 2} width={COLUMN_WIDTH - 3} height={height} rx="3" />
            <text x={COLUMN_WIDTH / 2}>{`${letter} `}</text>
          </g>
        ))}
        {nest.swatches.map((swatch, row) => (
          <g key={row} class="reading" transform={`translate(0 ${(row + 1) * ROW_HEIGHT})`}>
            <text x="11" class="initial">
              {`${INITIALS[row]} `}
            </text>
            <rect x="18" y="-5.5" width="12" height="11" rx="2" fill={swatchFill(swatch)} />
            {swatch.map((value, channel) => (
              <text key={channel} x={columnX(channel + 1) - 5}>
                {`${value} `}
              </text>
            ))}
          </g>
        ))}
      </g>
    </>
  );
}
