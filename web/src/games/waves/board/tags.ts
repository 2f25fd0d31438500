/** Where the tags go that name a route's colours. All measures are in cells. */
import { markCount } from "../../../ui/colours";
import { HEIGHT, type Point, WIDTH } from "../mine/geometry";
import type { Leg } from "../mine/tracer";

export interface Box {
  /** Its middle. */
  at: Point;
  width: number;
  height: number;
}

export interface Tag extends Box {
  colour: string;
  /** The index of the leg on which the wave first has this colour. */
  leg: number;
}

const TAG_HEIGHT = 0.35;
const GAP = 0.06;
const STEP = 0.2;
/** A tag is best this far along, clear of the gem that gave the colour. */
const AFTER_TURN = 0.8;
/** If the route has no room, a tag goes beside it. */
const ASIDE = [0, -0.45, 0.45, -0.9, 0.9].flatMap((far): Point[] => [
  [0, far],
  [far, 0],
]);

export function lengthOf({ from, to }: Leg): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

function pointsAlong(leg: Leg): Point[] {
  const { from, to } = leg;
  const length = lengthOf(leg) || STEP;
  const best = Math.min(AFTER_TURN, length / 2);
  return Array.from({ length: Math.ceil(length / STEP) }, (_, at) => at * STEP)
    .sort((a, b) => Math.abs(a - best) - Math.abs(b - best))
    .map((far) => [
      from[0] + ((to[0] - from[0]) * far) / length,
      from[1] + ((to[1] - from[1]) * far) / length,
    ]);
}

/** Returns the box, moved if need be to lie wholly on the grid. */
export function onGrid({ at: [x, y], width, height }: Box): Box {
  const within = (value: number, size: number, whole: number) =>
    Math.min(Math.max(value, size / 2 + GAP), whole - size / 2 - GAP);
  return { at: [within(x, width, WIDTH), within(y, height, HEIGHT)], width, height };
}

function touches(one: Box, other: Box): boolean {
  return (
    Math.abs(one.at[0] - other.at[0]) < (one.width + other.width) / 2 + GAP &&
    Math.abs(one.at[1] - other.at[1]) < (one.height + other.height) / 2 + GAP
  );
}

/** Returns a tag for each change of colour, clear of the labels, the other tags and `taken`. */
export function tagsOf(legs: Leg[], taken: Box[]): Tag[] {
  const tags: Tag[] = [];
  legs.forEach(({ colour }, leg) => {
    if (colour === (legs[leg - 1]?.colour ?? "transparent")) return;
    const size = { width: 0.25 * markCount(colour) + 0.15, height: TAG_HEIGHT };
    const points = legs.filter((each) => each.colour === colour).flatMap(pointsAlong);
    const box = ASIDE.flatMap(([across, down]) =>
      points.map(([x, y]) => onGrid({ at: [x + across, y + down], ...size })),
    ).find((each) => ![...taken, ...tags].some((other) => touches(each, other)));
    if (box) tags.push({ ...box, colour, leg });
  });
  return tags;
}
