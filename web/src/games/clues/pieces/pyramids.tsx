/**
 * Pyramids as flat shapes. Translucent layers would put hidden colours in the page, so a covered
 * piece is drawn only as the server's swatch.
 */
import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { Marks, markCount } from "../../../ui/colours";
import { colourName, widthInLetters } from "../../../ui/words";

/** How each colour looks by itself, in the order that a guess names them. */
export const FILLS: Record<string, string> = {
  red: "#cb4b4b",
  orange: "#d29043",
  yellow: "#d5cb52",
  green: "#52b069",
  cyan: "#63bccb",
  blue: "#4b69c5",
  purple: "#9858b0",
  clear: "#d2d2d2",
  white: "#f5f5f5",
  black: "#282828",
};
const DARK = ["red", "blue", "purple", "black"];

export function coloursIn({ dark_blue }: { dark_blue: boolean }): string[] {
  return Object.keys(FILLS).filter((colour) => dark_blue || colour !== "blue");
}

export const SIZES = ["large", "medium", "small"];
export const COVERS = 4;
export const LAST_ROUND = 3;

/** Half the base, and the height, of each size. The middle of the base is at the origin. */
const SHAPES = [
  [50, 96],
  [35, 66],
  [21, 38],
];

export function swatchFill(swatch: number[] | undefined): string {
  return `rgb(${swatch?.join(" ")})`;
}

function Triangle({ size, fill }: { size: number; fill?: string }) {
  const [half = 0, height = 0] = SHAPES[size] ?? [];
  return <path d={`M${-half} 0 0 ${-height} ${half} 0z`} fill={fill} />;
}

/** Draws a piece's front, and a side in shade. Swatches go on the front, which is left flat. */
function Solid({ size, fill }: { size: number; fill?: string }) {
  const [half = 0, height = 0] = SHAPES[size] ?? [];
  const side = `M0 ${-height} ${half * 1.16} ${-height * 0.14} ${half} 0`;
  return (
    <>
      <path class="outermost" d={`${side}H${-half}z`} fill={fill} />
      <path d={`${side}z`} fill="#00000040" />
    </>
  );
}

/** Draws a pyramid of known colour, with the swatches of the pieces inside it. */
export function Pyramid({
  size,
  colour,
  swatches = [],
}: {
  size: number;
  colour: string;
  swatches?: number[][];
}) {
  const ink = DARK.includes(colour) ? "#fff" : "#10131c";
  return (
    <>
      <Solid size={size} fill={FILLS[colour]} />
      {swatches.map((swatch, depth) => (
        <Triangle key={depth} size={size + depth + 1} fill={swatchFill(swatch)} />
      ))}
      {size === 2 ? (
        <Marks
          colour={colour}
          y={-9.5}
          size={[13, 11.5, 8][markCount(colour) - 1] ?? 0}
          ink={ink}
        />
      ) : (
        // The marks go at the tip, where they cover no swatch.
        <Marks colour={colour} y={size ? -43.5 : -72} size={size ? 9 : 10} ink={ink} />
      )}
    </>
  );
}

/** A name that is wider than this many Latin letters is drawn smaller. */
const MAX_LETTERS = 8;

/** Returns about how wide a `PyramidName` is, in Latin letters. */
export function nameWidth(colour: string): number {
  return Math.min(widthInLetters(colourName(colour)), MAX_LETTERS);
}

interface NameProps {
  colour: string;
  x?: number;
  y: number;
  fontSize: number;
  fadesIn?: boolean;
}

export function PyramidName({ colour, x, y, fontSize, fadesIn }: NameProps) {
  const name = colourName(colour);
  return (
    <text
      class={classes("pyramid-name", { "fade-in": fadesIn })}
      x={x}
      y={y}
      font-size={fontSize * Math.min(MAX_LETTERS / widthInLetters(name), 1)}
    >
      {`${name} `}
    </text>
  );
}

/** Names a stack's colours, the outermost first. */
export function stackInWords(colours: string[]): string {
  const [outer = "", middle, inner] = colours;
  if (!middle) return colourName(outer);
  return inner
    ? t("[nested pyramids] {outer, colour} over {middle, colour} over {inner, colour}", {
        outer,
        middle,
        inner,
      })
    : t("[nested pyramids] {outer, colour} over {inner, colour}", { outer, inner: middle });
}

export function Shadow({ width = 54 }) {
  return <ellipse class="shadow" rx={width} ry="3.5" />;
}

/** A small pyramid with its marks, for use in text and on buttons. */
export function SmallIcon({ colour }: { colour: string }) {
  return (
    <svg class="small-pyramid" viewBox="-22 -40 47.5 42" aria-hidden="true">
      <Pyramid size={2} colour={colour} />
    </svg>
  );
}

/** A cover. The real ones are black and white, but are drawn grey so as not to look like smalls. */
export function Cover({ number }: { number: number }) {
  return (
    <>
      <Solid size={1} fill={number % 2 ? "#757c90" : "#555b6d"} />
      <text class="cover-mark" y="-20">
        ?
      </text>
    </>
  );
}
