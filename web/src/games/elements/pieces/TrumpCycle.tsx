import { t } from "../../../locales";
import { classes } from "../../../ui/classes";
import { fillOf } from "../../../ui/colours";
import { Sign, trumpOf } from "./cards";

type Point = [x: number, y: number];

/** By the number of colours: the place of the word "beats", and then each colour's, clockwise. */
const RINGS: Record<number, string> = {
  4: "0,-51 -55,-45 55,-45 55,45 -55,45",
  5: "-58,-56 -64,-14 0,-55 64,-14 46,52 -46,52",
  6: "0,-47 -40,-52 40,-52 65,0 40,52 -40,52 -65,0",
};
export const CYCLE_BOX = "-82 -70 164 140";
/** How far an arrow keeps from a colour's centre, and how much it bows outwards. */
const [CLEARANCE, BOW] = [20, 0.2];

function arrow([fromX, fromY]: Point, [toX, toY]: Point): string {
  const bend: Point = [
    (fromX + toX) / 2 + (toY - fromY) * BOW,
    (fromY + toY) / 2 - (toX - fromX) * BOW,
  ];
  const towardsBend = ([x, y]: Point, length: number, turn = 0): Point => {
    const angle = Math.atan2(bend[1] - y, bend[0] - x) + turn;
    return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
  };
  const tip = towardsBend([toX, toY], CLEARANCE);
  const [left, right] = [towardsBend(tip, 8, 0.6), towardsBend(tip, 8, -0.6)];
  return `M${towardsBend([fromX, fromY], CLEARANCE)}Q${bend} ${tip}M${left} ${tip} ${right}`;
}

/** Draws the order of trumps as a ring. It highlights `trumped` and the colour that beats it. */
export function TrumpCycle({ colours, trumped }: { colours: string[]; trumped?: string }) {
  const trump = trumped && trumpOf(trumped, colours);
  const [caption, ...places] = (RINGS[colours.length] ?? "")
    .split(" ")
    .map((point) => point.split(",").map(Number) as Point);
  const placeOf = (at: number) => places[at % places.length] as Point;
  return (
    <g class="trump-cycle">
      {colours.map((card, at) => (
        <g key={card}>
          <path
            class={classes("arrow", { beating: card === trump })}
            d={arrow(placeOf(at), placeOf(at + 1))}
          />
          <g
            class={classes("emblem", { faded: trumped && card !== trump && card !== trumped })}
            transform={`translate(${placeOf(at)})`}
          >
            <circle r="16" fill={fillOf(card)} />
            <Sign card={card} transform="scale(0.58)" />
          </g>
        </g>
      ))}
      <text class="caption" transform={`translate(${caption})`} font-size="11">
        {t("[on an arrow from one colour to the next] beats")}
      </text>
    </g>
  );
}

/** Crossed swords, the sign of an attack. */
export function Swords() {
  return (
    <svg class="swords" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d="M-9-9 9 9M9-9-9 9M2 8 8 2M-2 8-8 2" />
    </svg>
  );
}
