import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, isolated, listed, signed, Voice, withArticle } from "../src/ui/words.ts";

const NAMES = ["Ada", "bo", "Bot 1"];

test("a list has commas, and a word before its last item", () => {
  const lists = [[], ["a"], ["a", "b"], ["a", "b", "c"]].map((words) => listed(words));
  assert.deepEqual(lists, ["", "a", "a and b", "a, b and c"]);
  assert.equal(listed(["a", "b"], "or"), "a or b");
});

test("a number has a true minus sign, and its noun agrees with it", () => {
  const counts = [0, 1, -1, 2].map((number) => counted(number, "point"));
  assert.deepEqual(counts, ["0 points", "1 point", "−1 point", "2 points"]);
  assert.equal(counted(2, "try", "tries"), "2 tries");
  assert.deepEqual([3, 0, -3].map(signed), ["+3", "0", "−3"]);
});

test("a vowel takes an", () => {
  assert.deepEqual(["orange", "red"].map(withArticle), ["an orange", "a red"]);
});

test("only a right-to-left name is isolated", () => {
  assert.deepEqual(["Zoë", "דנה"].map(isolated), ["Zoë", "\u2068דנה\u2069"]);
});

test("a voice calls its own seat you, and leaves other names as they were written", () => {
  const voice = new Voice(NAMES, 0);
  const forms = (seat) => ["name", "whom", "whose", "possessive"].map((form) => voice[form](seat));
  assert.deepEqual(forms(0), ["You", "you", "your", "Your"]);
  assert.deepEqual(forms(1), ["bo", "bo", "bo's", "bo's"]);
  assert.equal(voice.impersonal().name(0), "Ada");
});

test("a verb agrees with its subject, and you come first", () => {
  const voice = new Voice(NAMES, 1);
  const sentences = [1, 0, [0, 1]].map((seats) => voice.says(seats, "are", "is"));
  assert.deepEqual(sentences, ["You are", "Ada is", "You and Ada are"]);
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
