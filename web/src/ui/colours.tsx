/** The games' colours, and their marks for colour-blind players: one shape for each ingredient. */

type Ingredient = "r" | "y" | "b" | "w" | "c" | "a";

const COLOURS: Record<string, [fill: string, ingredients: string]> = {
  red: ["#ff5a5f", "r"],
  yellow: ["#ffd23f", "y"],
  blue: ["#4c8dff", "b"],
  white: ["#f4f6fb", "w"],
  orange: ["#ff9a40", "ry"],
  purple: ["#b07cff", "rb"],
  green: ["#35c98a", "yb"],
  black: ["#05060a", "ryb"],
  pink: ["#ffb3c7", "rw"],
  lemon: ["#fff3a8", "yw"],
  "sky blue": ["#a8d4ff", "bw"],
  "light orange": ["#ffd0a0", "ryw"],
  "light purple": ["#dcc2ff", "rbw"],
  "light green": ["#aef0c8", "ybw"],
  grey: ["#9aa0ad", "rybw"],
  cyan: ["#55d3e8", "bw"],
  clear: ["#d2d2d2", "c"],
  transparent: ["#2a3146", "c"],
  absorbed: ["#000000", "a"],
};
/** The names that always mean a colour in a game's text. The longest is first. */
export const COLOUR_NAMES = Object.keys(COLOURS)
  .filter((name) => !["clear", "transparent", "absorbed", "lemon"].includes(name))
  .sort((a, b) => b.length - a.length);
const COLOURLESS = "#2a3146";
const DARK = ["black", "transparent", "absorbed"];

const SHAPES: Record<Ingredient, string> = {
  r: "M0-.46.5.42H-.5z",
  // The circle is smaller than the square, or the two would look alike in a small mark.
  y: "M-.38 0a.38.38 0 1 0 .76 0a.38.38 0 1 0-.76 0",
  b: "M-.48-.48h.96v.96h-.96z",
  w: "M0-.54.54 0 0 .54-.54 0zM0-.27-.27 0 0 .27.27 0z",
  // These two have no ingredients: clear is a glint on glass, and absorbed is a cross.
  c: "M-.66.44-.2-.44h.26L-.4.44zM-.06.44.4-.44h.26L.2.44z",
  a: "M-.5-.32-.32-.5 0-.18.32-.5.5-.32.18 0 .5.32.32.5 0 .18-.32.5-.5.32-.18 0z",
};

export function fillOf(colour: string): string {
  return COLOURS[colour]?.[0] ?? COLOURLESS;
}

/** Returns a colour for text that can be read on this one. */
export function inkOn(colour: string): string {
  return DARK.includes(colour) || !(colour in COLOURS) ? "#e8ebf5" : "#10131c";
}

export function markCount(colour: string): number {
  return COLOURS[colour]?.[1].length ?? 0;
}

interface MarksProps {
  colour: string;
  x?: number;
  y?: number;
  size: number;
  ink?: string;
}

/** Draws a colour's marks inside an SVG, centred on x and y. */
export function Marks({ colour, x = 0, y = 0, size, ink = inkOn(colour) }: MarksProps) {
  const ingredients = [...(COLOURS[colour]?.[1] ?? "")] as Ingredient[];
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} fill={ink} class="marks">
      {ingredients.map((each, at) => (
        <path
          key={each}
          d={SHAPES[each]}
          transform={`translate(${(at - (ingredients.length - 1) / 2) * 1.14})`}
        />
      ))}
    </g>
  );
}

/** Draws a colour inside text or a list. Its name should stand beside it. */
export function Pill({ colour }: { colour: string }) {
  return (
    <svg class="pill" viewBox="-21 -11 42 22" aria-hidden="true">
      <rect x="-20" y="-10" width="40" height="20" rx="10" fill={fillOf(colour)} />
      <Marks colour={colour} size={markCount(colour) > 3 ? 8 : 9.5} />
    </svg>
  );
}
