/** What a game gives the print-and-play sheets. Lengths are in millimetres. */
import type { ComponentChildren } from "preact";
import type { Box } from "./box";
import type { Drawn } from "./table";

/** How one kind of piece lies on a sheet, about the sheet's middle. */
export interface Layout {
  places: [x: number, y: number][];
  /** The path to cut along, round the first so many places. */
  cuts(count: number): string;
}

/** Pieces of one size, which share their sheets. */
export interface Batch {
  /** Such as "cards". */
  what: string;
  size: string;
  layout: Layout;
  pieces: string[];
  /** Centred on the origin. */
  Piece(props: { name: string }): ComponentChildren;
}

export interface Count {
  name: string;
  count: number;
  detail: string;
}

export interface Printed extends Pick<Drawn, "id"> {
  /** How to make the pieces fit for play. */
  advice: string;
  batches(box: Box): Batch[];
  counts(box: Box): Count[];
}

/** How far a cut runs on past the pieces, to lay a ruler by. */
const OVERRUN = 0.75;

/** Edge to edge, so that one cut serves two pieces. */
export function grid(columns: number, rows: number, width: number, height: number): Layout {
  const [left, top] = [(-columns * width) / 2, (-rows * height) / 2];
  return {
    places: Array.from({ length: columns * rows }, (_, at) => [
      left + ((at % columns) + 0.5) * width,
      top + (Math.floor(at / columns) + 0.5) * height,
    ]),
    cuts(count) {
      const [across, down] = [Math.min(count, columns), Math.ceil(count / columns)];
      const lines = (number: number, line: (at: number) => string) =>
        Array.from({ length: number + 1 }, (_, at) => line(at)).join("");
      return (
        lines(
          across,
          (at) => `M${left + at * width} ${top - OVERRUN}v${down * height + 2 * OVERRUN}`,
        ) +
        lines(
          down,
          (at) => `M${left - OVERRUN} ${top + at * height}h${across * width + 2 * OVERRUN}`,
        )
      );
    },
  };
}
