import assert from "node:assert/strict";
import { test } from "node:test";
import { marksOn } from "../src/games/waves/board/Route.tsx";
import { tagsOf } from "../src/games/waves/board/tags.ts";
import { HEIGHT, LABELS, PIECES, randomMine, WIDTH } from "../src/games/waves/mine/geometry.ts";
import { QuizMaster } from "../src/games/waves/mine/tracer.ts";
import { progressAfter } from "../src/games/waves/puzzles/progress.ts";
import { afterStep, NO_PROGRESS } from "../src/games/waves/solo/progress.ts";

test("an old puzzle, or a far one from a friend, keeps the place in a grade", () => {
  const progress = { next: 5, solved: [1, 2, 4] };
  for (const number of [1, 3, 900])
    for (const isSolved of [false, true])
      assert.equal(progressAfter(progress, number, isSolved).next, 5);
  assert.deepEqual(progressAfter(progress, 3, true).solved, [1, 2, 4, 3]);
  assert.equal(progressAfter({ next: 5, solved: [900, 901] }, 901, true).next, 5);
});

test("the place follows someone who goes on in order, past what is solved", () => {
  assert.equal(progressAfter({ next: 5, solved: [6, 7] }, 5, true).next, 8);
  assert.equal(progressAfter({ next: 5, solved: [] }, 6, false).next, 6);
  assert.equal(progressAfter({ next: 1, solved: [100] }, 101, false).next, 101);
});

test("every colour of a route has a tag, which covers no label, mark or other tag", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const edges = ({ at: [x, y], width, height }) =>
    [-1, 1].flatMap((side) => [x + (side * width) / 2, y + (side * height) / 2]);
  for (let count = 0; count < 12; count++) {
    const mine = randomMine(Object.keys(PIECES).slice(0, 6), random);
    const [master, marks] = [new QuizMaster(mine), marksOn(mine, [{ question: "D5" }])];
    for (const { name } of LABELS) {
      const { legs } = master.trace(name);
      const tags = tagsOf(legs, marks);
      const colours = new Set(legs.map((leg) => leg.colour));
      assert.deepEqual(["transparent", ...tags.map((tag) => tag.colour)], [...colours]);
      for (const [at, [left, top, right, bottom]] of tags.map(edges).entries()) {
        assert.ok(left >= 0 && top >= 0 && right <= WIDTH && bottom <= HEIGHT);
        for (const [x, y, toX, toY] of [...marks, ...tags.slice(0, at)].map(edges))
          assert.ok(toX <= left || right <= x || toY <= top || bottom <= y);
      }
    }
  }
});

test("a lone hunt is shown the mine only when it ends", async () => {
  let reveals = 0;
  const holder = { accepts: async (mine) => mine === "right", reveal: async () => ++reveals };
  const solve = (progress, draft) => afterStep(progress, { type: "solution", draft }, holder);
  const missed = await solve(NO_PROGRESS, "wrong");
  assert.deepEqual([missed, reveals], [{ answers: [], wrong: ["wrong"], end: null }, 0]);
  assert.deepEqual((await solve(missed, "right")).end, { isSolved: true, mine: 1, draft: "right" });
  assert.deepEqual((await solve(missed, "other")).end, {
    isSolved: false,
    mine: 2,
    draft: "other",
  });
});
