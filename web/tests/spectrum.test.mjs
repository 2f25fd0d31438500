import assert from "node:assert/strict";
import { test } from "node:test";
import { narrate } from "../src/games/spectrum/narration.ts";
import { centreOf } from "../src/games/spectrum/pieces/tiles.tsx";
import { fitted } from "../src/games/spectrum/table/camera.ts";
import { choicesAt, choicesOf, gainsOf } from "../src/games/spectrum/table/choices.ts";
import { emptyCellLabel, gainLines } from "../src/games/spectrum/table/descriptions.ts";
import { Voice } from "../src/ui/words.ts";

const BOARD = ["red 10", "red 20", "blue 100", "white -100"].map((tile, q) => ({
  tile,
  cell: [q, 0],
  modifier: null,
}));

/** `collected` gives, for each colour of the blacks, the places in BOARD that a black takes. */
function gainsFor(collected) {
  const previews = Object.fromEntries(
    Object.entries(collected).map(([colour, places]) => [
      `place black 0 at 0,1 as ${colour}`,
      places.map((q) => [q, 0]),
    ]),
  );
  const choices = choicesOf({ legal: Object.keys(previews), previews, view: { board: BOARD } });
  return gainsOf(choicesAt(choices, "0,1"));
}

test("a cell previews every colour that collects, the best first", () => {
  assert.deepEqual(gainsFor({ red: [], blue: [2] }), ["+100"]);
  assert.deepEqual(gainsFor({ red: [0, 1], orange: [], blue: [2] }), ["+100", "+30"]);
  assert.deepEqual(gainsFor({ red: [0, 3], orange: [] }), ["0", "−90"]);
  assert.deepEqual(gainsFor({ red: [] }), []);
  assert.deepEqual(gainsFor({ red: [0, 3], blue: [0, 3], orange: [] }), ["0", "−90"]);
});

test("a cell's name has the words that are written in it", () => {
  const gains = gainsFor({ red: [0, 1], blue: [2], green: [0] });
  assert.deepEqual(gainLines(gains), ["+100", "or +30", "or +10"]);
  assert.match(emptyCellLabel("0,1", BOARD, gains), /, collects \+100 or \+30 or \+10$/);
});

test("a board that is too large for its frame shows its lit cell, and one that fits stays put", () => {
  const row = Array.from({ length: 20 }, (_, q) => [q, 0]);
  const { x, scale } = fitted(row, [[19, 0]], 300, 200);
  assert.ok(Math.abs(centreOf([19, 0])[0] - x) * scale < 150);
  assert.deepEqual(fitted(row, [[19, 0]], 3000, 200), fitted(row, [], 3000, 200));
});

function lastLine(scored) {
  const tallies = [-10, 260].map((points, seat) => ({ seat, points }));
  const event = { n: 1, type: "scored", bonus: false, out: 1, tallies, ...scored };
  return narrate([event], new Voice(["Ada", "Bo", "Cy"], 0)).at(-1).text;
}

test("the log gives the totals with a later round's scores", () => {
  assert.equal(
    lastLine({ round: 1, totals: [-10, 260] }),
    "Bo played the last tile. Scores: you −10 and Bo 260.",
  );
  assert.match(
    lastLine({ round: 3, totals: [500, 300] }),
    /Round 3 scores: you −10 and Bo 260\. Totals: you 500 and Bo 300\.$/,
  );
});

test("the log of a bonus round has everyone's total", () => {
  const line = lastLine({ round: 2, bonus: true, totals: [70, 70, -5] });
  assert.match(line, /The totals stay: you 70, Bo 70 and Cy −5\.$/);
});

test("the log explains a stalemate", () => {
  assert.match(lastLine({ round: 1, out: null, totals: [] }), /^Stalemate: nobody could place/);
});
