import assert from "node:assert/strict";
import { test } from "node:test";
import { outline } from "../src/games/waves/mine/geometry.ts";
import { QuizMaster } from "../src/games/waves/mine/tracer.ts";
import { explainWave, meetingsOf, traceable } from "../src/games/waves/sandbox/routes.ts";

const RED = { red: outline("2,2 3,1 5,1 4,2") };
const YELLOW = { yellow: outline("4,6 6,6 4,4") };
const WHITES = {
  "white-rhombus": outline("2,4 3,5 2,6 1,5"),
  "white-triangle": outline("7,1 7,5 9,3"),
};

function told(mine, label) {
  return explainWave(meetingsOf(new QuizMaster(mine).trace(label), mine));
}

test("a wave's words say what it met, and why it has its colour", () => {
  assert.equal(told(RED, "A"), "It met no gem, so it ran straight and took no colour.");
  assert.equal(told(RED, "12"), "The red gem turned it at B5. That made it red.");
  assert.equal(told(RED, "4"), "The red gem sent it back at B4. That made it red.");
  assert.equal(
    told({ ...RED, ...YELLOW }, "12"),
    "It met the red gem and the yellow gem. Red and yellow make orange.",
  );
  assert.equal(
    told(WHITES, "3"),
    "It met the white rhombus and the white triangle. A flat side at E8 sent it back. White counts once.",
  );
  assert.equal(
    told({ ...RED, diamond: outline("3,5 4,4 5,5") }, "12"),
    "It met the red gem and the diamond. That made it red. The diamond adds no colour.",
  );
  assert.equal(
    told({ ...RED, blackbody: outline("4,5 6,5 6,6 4,6") }, "12"),
    "It met the red gem and the blackbody. It never came out, so it has no colour.",
  );
});

test("gems that overlap or share an edge are not traced, and the others are", () => {
  for (const red of ["3,5 4,4 6,4 5,5", "3,7 4,6 6,6 5,7"])
    assert.deepEqual(traceable({ red: outline(red), ...YELLOW, ...WHITES }), WHITES);
  assert.deepEqual(traceable({ ...RED, ...YELLOW }), { ...RED, ...YELLOW });
});
