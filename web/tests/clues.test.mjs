import assert from "node:assert/strict";
import { test } from "node:test";
import { narrate } from "../src/games/clues/narration.ts";
import { draftOf, toggled } from "../src/games/clues/table/draft.ts";
import { Voice } from "../src/ui/words.ts";

const HUNCHES = { white: true, red: true, green: true };

test("a colour that is seen pushes out the last tick, unless another is in a nest", () => {
  const seen = ["blue", "cyan"];
  assert.deepEqual(draftOf(HUNCHES, seen, []), {
    ticked: [...seen, "white", "red"],
    displaced: ["green"],
  });
  assert.deepEqual(draftOf(HUNCHES, seen, ["white"]).displaced, ["white"]);
  assert.deepEqual(draftOf(HUNCHES, ["blue", "red"], []).displaced, []);
});

test("unticking makes room, and does not bring back what was pushed out", () => {
  const seen = ["blue", "cyan"];
  const changes = toggled(draftOf(HUNCHES, seen, []).ticked, seen, "blue");
  assert.deepEqual(draftOf(changes, seen, []), { ticked: ["cyan", "white", "red"], displaced: [] });
});

test("a colour that was ticked and unticked starts ticked once it is seen", () => {
  const changes = toggled(["blue", "red"], ["blue"], "red");
  assert.deepEqual(draftOf(changes, ["blue", "red"], []).ticked, ["blue", "red"]);
});

test("in a match, the log says which game's covers were lifted, and gives the totals", () => {
  const events = [
    { n: 1, type: "deal", number: 1 },
    { n: 2, type: "reveal", covers: ["red", "blue"], totals: [8, 3] },
    { n: 3, type: "deal", number: 2 },
  ];
  const lineOf = (shown) => narrate(shown, new Voice(["Ada", "Bo"], 0)).find(({ n }) => n === 2);
  assert.equal(
    lineOf(events).text,
    "In game 1, the covers hid red and blue. Totals: you 8 and Bo 3.",
  );
  assert.equal(lineOf(events.slice(0, 2)).text, "The covers hid red and blue.");
});
