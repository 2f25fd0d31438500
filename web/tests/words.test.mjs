import assert from "node:assert/strict";
import { test } from "node:test";
import { signed, Voice } from "../src/ui/words.ts";

const NAMES = ["Ada", "bo", "Bot 1"];

test("a number has a true minus sign", () => {
  assert.deepEqual([3, 0, -0, -3].map(signed), ["+3", "0", "0", "−3"]);
});

test("a voice calls its own seat you, and leaves other names as they were written", () => {
  const voice = new Voice(NAMES, 0);
  assert.deepEqual([voice.name(0), voice.name(1)], ["You", "bo"]);
  assert.equal(voice.impersonal().name(0), "Ada");
});

test("a group has you first, and says what its verb must agree with", () => {
  const voice = new Voice(NAMES, 1);
  assert.deepEqual(voice.group([0, 1, 2]), ["You", "Ada", "Bot 1"]);
  const parties = [[1], [0], [0, 1], [0, 2]].map((seats) => voice.party(seats));
  assert.deepEqual(parties, ["you", "one", "withYou", "other"]);
});

test("a verdict exclaims only to a winner", () => {
  const verdicts = [[0], [2], [2, 0], []].map((winners) => new Voice(NAMES, 0).verdict(winners));
  const shared = "You and Bot 1 share the win!";
  assert.deepEqual(verdicts, ["You win!", "Bot 1 wins.", shared, "Nobody wins."]);
  assert.equal(new Voice(["Ada"], 0).verdict([]), "Not this time.");
});

test("a long name is cut between characters", () => {
  const voice = new Voice(["🎲".repeat(11), "🎲".repeat(12)], null).shortened();
  assert.deepEqual([voice.name(0), voice.name(1)], ["🎲".repeat(11), `${"🎲".repeat(10)}…`]);
});
