/** Where gems lie, in words, for those who cannot see the grid. */
import { capital, listed } from "../../ui/words";
import { type Mine, type Point, pieceName, sidesOf } from "./geometry";
import { type Answer, NOTHING } from "./tracer";

/** By the two sides that it fills. */
const HALVES: Record<string, string> = {
  "0,1": "upper right",
  "1,2": "lower right",
  "2,3": "lower left",
  "0,3": "upper left",
};

export function gemInWords(piece: string, corners?: Point[]): string {
  const cells = [...sidesOf(corners ?? [[0, 0]])].map(([cell, sides]) =>
    `${cell} ${HALVES[sides.join()] ?? ""}`.trim(),
  );
  return `${capital(pieceName(piece))}, ${corners ? `in ${listed(cells)}` : "in the tray"}`;
}

/** By cell, what a mine puts there. */
export function contentsOf(mine: Mine): Record<string, string> {
  return Object.fromEntries(
    Object.entries(mine).flatMap(([piece, corners]) =>
      [...sidesOf(corners)].map(([cell, sides]) => {
        const half = HALVES[sides.join()];
        return [cell, `${pieceName(piece)}${half ? ` in its ${half}` : ""}`];
      }),
    ),
  );
}

export function labelInWords(name: string, answer?: Answer): string {
  if (!answer) return `Label ${name}`;
  const other = answer.question === name ? answer.exit : answer.question;
  const way = other === name ? ", came back" : other ? `, joins ${other}` : "";
  return `Label ${name}, ${answer.colour}${way}`;
}

export function cellInWords(name: string, answer?: Answer, content?: string): string {
  const said = answer && (answer.colour === NOTHING ? "known empty" : `known ${answer.colour}`);
  return [`Cell ${name}`, said, content].filter(Boolean).join(", ");
}
