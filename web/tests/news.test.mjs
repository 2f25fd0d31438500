import assert from "node:assert/strict";
import { test } from "node:test";
import { hasTimedOut, withSeatLog } from "../src/pages/room/news.ts";
import { seatKey, writeStored } from "../src/ui/storage.ts";
import { Voice } from "../src/ui/words.ts";

const VOICE = new Voice(["Ada", "Bo"], 0);
const MOVES = [1, 2].map((n) => ({ n, text: `Move ${n}.` }));

function tableWith(id, ...entries) {
  const seatLog = entries.map((entry, number) => ({ number, seat: 1, name: "Bo", ...entry }));
  return { id, seatLog, latest: { seat: 0 } };
}

function linesAt(table, eventCount = 2) {
  return withSeatLog(MOVES, table, eventCount, VOICE).map((line) => line.text);
}

test("entries go after their event, in order, and wait until it has been shown", () => {
  const table = tableWith(
    "order",
    { after: 1, what: "timed_out" },
    { after: 1, what: "stand_in" },
    { after: 3, what: "moved" },
  );
  assert.deepEqual(linesAt(table), [
    "Move 1.",
    "Time ran out, so a bot moved for Bo.",
    "A bot stands in for Bo.",
    "Move 2.",
  ]);
  assert.equal(linesAt(table, 3).at(-1), "Bo's seat moved to another device.");
});

test("an entry says you only to the person, and not to whoever has their seat now", () => {
  const entry = { after: 0, what: "stand_in", seat: 0 };
  const table = tableWith("you", { ...entry, name: "Cy" }, { ...entry, name: "Ada" });
  const expected = ["A bot stands in for Cy.", "A bot stands in for you."];
  assert.deepEqual(linesAt(table).slice(0, 2), expected);
});

test("only a seat that changes hands is a notice", () => {
  const kinds = ["given", "moved", "removed", "stand_in", "stand_in_ended", "timed_out"];
  const table = tableWith("notice", ...kinds.map((what) => ({ after: 0, what, name_before: "" })));
  const notices = withSeatLog([], table, 0, VOICE).map((line) => line.isNotice);
  assert.deepEqual(notices, [true, true, true, false, false, false]);
});

test("the time-outs that release 0.1.0 stored in the browser still show", () => {
  writeStored(seatKey("old", 0, "overdue"), { 1: 0 });
  assert.equal(linesAt(tableWith("old"))[1], "Time ran out, so a bot moved for you.");
});

test("a time-out is news to its own seat, until that player has been told", () => {
  const table = tableWith("news", { after: 0, what: "timed_out" });
  assert.deepEqual([hasTimedOut(table, 0), hasTimedOut(table, 1)], [false, true]);
  writeStored(seatKey("news", 1, "told"), 1);
  assert.equal(hasTimedOut(table, 1), false);
});
