import assert from "node:assert/strict";
import { test } from "node:test";
import {
  claimsOf,
  isFindings,
  NO_FINDINGS,
  sheetWith,
} from "../src/games/waves/explanation/findings.ts";

const corner = (x) => ({
  yellow: [
    [x, 0],
    [x, 2],
    [x + 2, 0],
  ],
});

test("a gem that was shown outranks the draft's, and marks add up", () => {
  const shown = { empty: ["H1"], gems: corner(0), lines: { red: ["4"] } };
  assert.deepEqual(claimsOf({ mine: corner(5), marks: ["H1", "H2"] }, shown), {
    ...shown,
    empty: ["H1", "H2"],
  });
});

test("keeping a step moves its gem, rubs out the marks under it, and is done once", () => {
  const found = { ...NO_FINDINGS, empty: ["H1"], gems: corner(0) };
  const kept = sheetWith({ mine: corner(5), marks: ["A1", "C3"] }, found);
  assert.deepEqual(kept, { mine: corner(0), marks: ["C3", "H1"] });
  assert.equal(sheetWith(kept, found), null);
});

test("stored findings that Python would refuse are not used", () => {
  assert.ok(isFindings({ empty: ["H10"], gems: corner(0), lines: { white: ["A", "10"] } }));
  for (const damage of [{ empty: ["Z1"] }, { lines: { red: ["K"] } }, { lines: { green: [] } }])
    assert.ok(!isFindings({ ...NO_FINDINGS, ...damage }));
});
