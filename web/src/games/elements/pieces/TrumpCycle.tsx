import { classes } from "../../../ui/classes";
import { fillOf } from "../../../ui/colours";
import { COLOURS, Sign, trumpOf } from "./cards";

/** Each colour's corner of the ring, clockwise from the top left. */
const CORNERS = ["-55 -45", "55 -45", "55 45", "-55 45"];
/** From each corner to the next. */
const ARROWS = [
  "M-37-55Q0-70 36-55m-5-7 5 7-8.5 1.5",
  "M68-29Q82 0 68 28m8-3-8 3-2-8.5",
  "M37 55Q0 70-36 55m5 7-5-7 8.5-1.5",
  "M-68 29Q-82 0-68-28m-8 3 8-3 2 8.5",
];
export const CYCLE_BOX = "-82 -70 164 140";

/** Draws the order of trumps as a ring. It highlights `trumped` and the colour that beats it. */
export function TrumpCycle({ trumped }: { trumped?: string }) {
  const trump = trumped && trumpOf(trumped);
  return (
    <g class="trump-cycle">
      {COLOURS.map((card, at) => (
        <g key={card}>
          <path class={classes("arrow", { beating: card === trump })} d={ARROWS[at]} />
          <g
            class={classes("emblem", { faded: trumped && card !== trump && card !== trumped })}
            transform={`translate(${CORNERS[at]})`}
          >
            <circle r="16" fill={fillOf(card)} />
            <Sign card={card} transform="scale(0.58)" />
          </g>
        </g>
      ))}
      <text class="caption" y="-51" font-size="11">
        beats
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
