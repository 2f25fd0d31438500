/** The cards on paper: white, with colour only in the symbol and a thin frame. */

import { t } from "../../../locales";
import { piecesIn } from "../../../ui/box";
import { fillOf } from "../../../ui/colours";
import { grid, type Printable, SHEET } from "../../../ui/print";
import { BLACK, coloursIn, SYMBOLS, trumpOf } from "./cards";

const [WIDTH, HEIGHT] = [63, 88];
/** In millimetres. A cut can be this far off without touching the frame. */
const MARGIN = 3.5;

function titleOf(card: string): string {
  return t("{card, colour, capital}", { card });
}

function roleOf(card: string, colours: string[]): string[] {
  if (card === BLACK) return [t("Costs 1 point"), t("[what a black card does] Blocks or counters")];
  if (!colours.includes(card)) return [t("Scores 1 point"), t("Sheds one black")];
  const beaten = colours.find((each) => trumpOf(each, colours) === card);
  return [
    t("Beats {card, colour}", { card: beaten }),
    t("Loses to {card, colour}", { card: trumpOf(card, colours) }),
  ];
}

function Card({ name, colours }: { name: string; colours: string[] }) {
  const fill = name === "white" ? "none" : fillOf(name);
  const [x, y] = [MARGIN - WIDTH / 2, MARGIN - HEIGHT / 2];
  const [first, second] = roleOf(name, colours);
  const symbol = (transform: string) => (
    <path
      class="outlined"
      d={SYMBOLS[name]}
      fill={fill}
      fill-rule="evenodd"
      transform={transform}
    />
  );
  return (
    <>
      <rect
        x={x}
        y={y}
        width={-2 * x}
        height={-2 * y}
        rx="3"
        fill="none"
        stroke={fill}
        stroke-width={name === BLACK ? 0.5 : 1}
      />
      {/* The symbol goes in two corners, so that a fanned hand reads either way up. */}
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) translate(${x} ${y})`}>
          {symbol("translate(6 7.5) scale(0.22)")}
        </g>
      ))}
      {symbol("translate(0 -9) scale(0.72)")}
      <text y="13" font-size="6">
        {titleOf(name)}
      </text>
      <text class="fine" y="20" font-size="3">
        {first}
      </text>
      <text class="fine" y="24.2" font-size="3">
        {second}
      </text>
    </>
  );
}

export const elements: Printable = {
  id: "elements",
  advice: t(
    `Hands are secret, so use card that does not show through, or slip each into a sleeve in front
    of an ordinary playing card.`,
  ),
  groups: (box) => [
    {
      what: t("[the pieces on a printed sheet] cards"),
      size: t("{width, number} × {height, number} mm", { width: WIDTH, height: HEIGHT }),
      // The cards lie on their sides, since three upright ones overrun ordinary margins.
      layout: grid(2, Math.floor(SHEET.height / WIDTH), HEIGHT, WIDTH),
      pieces: piecesIn(box),
      Piece: ({ name }) => (
        <g transform="rotate(-90)">
          <Card name={name} colours={coloursIn(box)} />
        </g>
      ),
    },
  ],
  counts: (box) =>
    Object.entries(box).map(([card, count]) => ({
      name: titleOf(card),
      count,
      detail: `${roleOf(card, coloursIn(box)).join(". ")}.`,
    })),
};
