/** The light meter: the swatches' own numbers, which every player's page is given. */
import { useKept } from "../../ui/kept";
import { swatchFill } from "./pyramids";
import type { NestView } from "./view.gen";

/** Of a nest's swatches: the medium, the small, and the small once the large is off. */
export const INITIALS = ["M", "S", "S′"];
const ROW = 13.5;

/** Once on, it stays on in this browser. */
export function useMeter(): [isOn: boolean, set: (isOn: boolean) => void] {
  const [isOn, set] = useKept("light meter", false);
  return [isOn, set];
}

/** The pieces through which a swatch is seen, outermost first. A hidden one is null. */
export function layersOf({ colours }: NestView, swatch: number): (string | null)[] {
  const sizes =
    [
      [0, 1],
      [0, 1, 2],
      [1, 2],
    ][swatch] ?? [];
  return sizes.map((size) => colours[size] ?? null);
}

export function readingInWords([red, green, blue]: number[]): string {
  return `red ${red}, green ${green}, blue ${blue}`;
}

export function swatchInWords(nest: NestView, swatch: number): string {
  const through = layersOf(nest, swatch).slice(0, -1);
  return `${swatch ? "small" : "medium"} through ${through.map((each) => each ?? "the medium").join(" and ")}`;
}

/** One row a swatch: its size's initial, a patch of it, and its red, green and blue. */
export function Readings({ nest }: { nest: NestView }) {
  return nest.swatches.map((swatch, row) => (
    <g key={row} class="reading" transform={`translate(0 ${row * ROW})`}>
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
