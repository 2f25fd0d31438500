import assert from "node:assert/strict";
import { test } from "node:test";
import { merge, portable } from "../src/pages/settings/merging.ts";
import { migrated, STORAGE_VERSION } from "../src/ui/migrations.ts";

const DAY = "daily.2025-03-14";
const hunt = (answers, end = null) => ({ answers, wrong: [], end });
const refereed = (moves, starter = 0) => ({ game: { setup: {}, mines: [1], starter, moves } });
const merged = (theirs, own, tables = {}) => merge(theirs, own, new Map(Object.entries(tables)));

test("no token or unsent request is portable, nor the notes of a table that stays", () => {
  const kept = { name: "Al", "table.here.0.draft 0": [], "table.lesson-clues.progress": 2 };
  const keys = ["seats", "device seats", "opening", "arriving", "version", "table.away.0.draft 0"];
  keys.push("table.here.entering", "table.here.null.pending", "something new");
  const stored = { ...kept, ...Object.fromEntries(keys.map((key) => [key, ["token"]])) };
  assert.deepEqual(portable(stored, new Set(["here"])), kept);
  assert.deepEqual(merged(stored, {}, { here: "taken" }), [kept, 0]);
});

test("a device keeps its own settings, and takes those that it lacks", () => {
  const own = { name: "Al", sound: false, "challenge.extras": ["diamond"] };
  const theirs = { name: "Bo", sound: true, pace: "Fast", "challenge.extras": ["diamond", "b"] };
  assert.deepEqual(merged(theirs, own), [{ pace: "Fast" }, 0]);
});

test("a hunt is taken with its draft only if it has gone on from this device's", () => {
  const theirs = { [DAY]: hunt([1, 2]), [`${DAY}.draft`]: [{ mine: 2 }] };
  const draft = { [`${DAY}.draft`]: [{ mine: 1 }] };
  assert.deepEqual(merged(theirs, { [DAY]: hunt([1]), ...draft }), [theirs, 0]);
  assert.deepEqual(merged(theirs, { [DAY]: hunt([1, 2]), ...draft }), [{}, 1]);
  for (const own of [hunt([1, 2, 3]), hunt([9]), hunt([1], { isSolved: false })])
    assert.deepEqual(merged(theirs, { [DAY]: own }), [{}, 1]);
  assert.deepEqual(merged({ [DAY]: "junk" }, { [DAY]: hunt([1]) }), [{}, 1]);
});

test("the Referee's game is replaced only by a later step of it, and not in mid-entry", () => {
  const [own, later] = [[1], [1, 2]].map((moves) => ({ "referee.game": refereed(moves) }));
  assert.deepEqual(merged(later, own), [later, 0]);
  for (const game of [refereed([]), refereed([2, 1]), refereed([1, 2], 1)])
    assert.deepEqual(merged({ "referee.game": game }, own), [{}, 1]);
  const solving = { ...refereed([1]), isSolving: true };
  const entering = { "referee.game": solving, "referee.entry": [{ mine: 1 }] };
  assert.deepEqual(merged(own, entering), [{}, 0]);
  assert.deepEqual(merged(later, entering), [{}, 1]);
});

test("notes are taken only if this device's whole history leads to them", () => {
  const [a, b, c] = ["", "b", "c"].map((text) => ({ text }));
  const [key, theirs] = ["waves.solver.notes", { "waves.solver.notes": [a, b] }];
  assert.deepEqual(merged(theirs, { [key]: [a] }), [theirs, 0]);
  for (const own of [
    [a, c],
    [a, b, c],
    [a, b, c, a],
  ])
    assert.deepEqual(merged(theirs, { [key]: own }), [{}, 1]);
});

test("solved puzzles add up, and a lesson keeps its furthest step", () => {
  const [puzzles, lesson] = ["waves.puzzles.easy", "table.lesson-clues.progress"];
  const theirs = { [puzzles]: { next: 4, solved: [2, 3] }, [lesson]: 2 };
  const own = { [puzzles]: { next: 2, solved: [1] }, [lesson]: 6 };
  assert.deepEqual(merged(theirs, own), [{ [puzzles]: { next: 4, solved: [1, 2, 3] } }, 0]);
  assert.equal(merged(own, theirs)[0][lesson], 6);
});

test("the course's solved puzzles add up, and nothing is doubled", () => {
  const key = "waves.course.solved";
  const theirs = { [key]: ["clear-1", "turn-1"] };
  const [both] = merged(theirs, { [key]: ["mix-2", "clear-1"] });
  assert.deepEqual(both, { [key]: ["mix-2", "clear-1", "turn-1"] });
  assert.deepEqual(merged(theirs, both), [both, 0]);
  assert.deepEqual(merged(theirs, {}), [theirs, 0]);
});

test("a table's notes follow what became of the table", () => {
  const [theirs, own] = [{ "table.t.0.interlude": 9 }, { "table.t.0.interlude": 3 }];
  assert.deepEqual(merged(theirs, own, { t: "taken" }), [theirs, 0]);
  assert.deepEqual(merged(theirs, own, { t: "same" }), [{}, 0]);
  assert.deepEqual(merged(theirs, {}, { t: "kept" }), [{}, 1]);
});

test("the first release's storage loses only its delivered moves", () => {
  const kept = { name: "Al", "table.t.0.pending": { seq: 1 }, damaged: null };
  const released = { ...kept, "table.u.null.pending": null };
  assert.deepEqual(migrated(released, 0), kept);
  assert.deepEqual(migrated(released, STORAGE_VERSION), released);
});
