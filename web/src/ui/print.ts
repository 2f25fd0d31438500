/** Describes a game's pieces for the print-and-play sheets. Lengths are in millimetres. */
import type { ComponentChildren } from "preact";
import type { Box } from "./box";

/** Where pieces of one size go on a sheet. The origin is the sheet's middle. */
export interface Layout {
  places: [x: number, y: number][];
  /** Returns the SVG path to cut along, around the first `count` places. */
  cuts(count: number): string;
}

/** Pieces of one size, which share their sheets. */
export interface PieceGroup {
  what: string;
  size: string;
  layout: Layout;
  pieces: string[];
  /** Draws a piece, centred on the origin. */
  Piece(props: { name: string }): ComponentChildren;
}

/** A row of the list of contents on the first sheet. */
export interface Count {
  name: string;
  count: number;
  detail: string;
}

export interface Printable {
  id: string;
  /** How to make the pieces fit for play. */
  advice: string;
  groups(box: Box): PieceGroup[];
  counts(box: Box): Count[];
}

/** How far a cutting line runs past the pieces, so that a ruler can be laid along it. */
const OVERRUN = 0.75;

/** Returns one SVG path of the lines that bound `gaps` gaps. */
export function gridLines(gaps: number, line: (at: number) => string): string {
  return Array.from({ length: gaps + 1 }, (_, at) => line(at)).join("");
}

/** Lays rectangles edge to edge, so that one cut serves two pieces. */
export function grid(columns: number, rows: number, width: number, height: number): Layout {
  const [left, top] = [(-columns * width) / 2, (-rows * height) / 2];
  return {
    places: Array.from({ length: columns * rows }, (_, at) => [
      left + ((at % columns) + 0.5) * width,
      top + (Math.floor(at / columns) + 0.5) * height,
    ]),
    cuts(count) {
      const [across, down] = [Math.min(count, columns), Math.ceil(count / columns)];
      const [long, wide] = [down * height + 2 * OVERRUN, across * width + 2 * OVERRUN];
      const vertical = gridLines(across, (at) => `M${left + at * width} ${top - OVERRUN}v${long}`);
      const horizontal = gridLines(down, (at) => `M${left - OVERRUN} ${top + at * height}h${wide}`);
      return vertical + horizontal;
    },
  };
}

/** True in Safari, and in every browser on an iPhone or iPad. */
const IS_WEBKIT = CSS.supports("background", "-webkit-named-image(any)");

/**
 * The area of a sheet that is drawn on. It fits A4 and US Letter inside margins of half an inch,
 * with no help from `@page`. Safari adds a header and a footer, so it gets less.
 */
export const SHEET = { width: 184, height: IS_WEBKIT ? 234 : 253.5 };

/** The CSS length that prints as one millimetre. WebKit prints 90 px to the inch, and not 96. */
export const MILLIMETRE = IS_WEBKIT ? `${90 / 96}mm` : "1mm";
