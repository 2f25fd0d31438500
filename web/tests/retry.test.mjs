import assert from "node:assert/strict";
import { test } from "node:test";
import { moveToRetry } from "../src/pages/review/retryMove.ts";

// Seat 0 makes moves 1 and 4, and both seats are to act before move 4.
const positions = [[0], [1], [1], [0, 1], [1], []].map((to_act) => ({ view: { to_act } }));
const retried = (shown, remark) => moveToRetry(positions, 0, shown, remark);

test("without a remark, only the seat's own turns can be tried again", () => {
  assert.deepEqual(
    positions.map((_, shown) => retried(shown)),
    [1, null, null, 4, null, null],
  );
});

test("a key move is made anew, whether it is shown before or after", () => {
  assert.equal(retried(3, { move: 4, value: 0.5, played: null }), 4);
  assert.equal(retried(4, { move: 4, value: 0, played: null }), 4);
  assert.equal(retried(1, { move: 1, value: null, played: "wave 3" }), 1);
});

test("a turning point leads to the seat's next turn, or else to its last", () => {
  assert.equal(retried(1, { move: 1, value: null, played: null }), 4);
  assert.equal(retried(5, { move: 5, value: null, played: null }), 4);
});
