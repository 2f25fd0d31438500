import assert from "node:assert/strict";
import { test } from "node:test";
import { LessonPlayback } from "../src/pages/lesson/playback.ts";
import { Playback } from "../src/ui/table/playback.ts";

function position(version, ...events) {
  return { version, view: { version }, events: events.map((n) => ({ n })) };
}

function playbackOf(...positions) {
  const playback = new Playback("table");
  for (const each of positions) playback.take(each);
  return playback;
}

test("each version is a frame with its own events, but the first has no new ones", () => {
  const { frames } = playbackOf(position(4, 1, 2), position(5, 3, 4));
  const spans = frames.map(({ before, events }) => [before, ...events]);
  assert.deepEqual(spans, [
    [null, 2, 2],
    [{ version: 4 }, 2, 4],
  ]);
});

test("a version that comes twice updates its frame, and repeats no event", () => {
  const again = position(1, 1, 2);
  const { frames, events, latest } = playbackOf(position(0), position(1, 1), again);
  assert.deepEqual([frames.length, events.length, frames[1].events], [2, 2, [0, 2]]);
  assert.equal(latest, again);
});

test("showing a frame drops the earlier ones, and a dropped one does not come back", () => {
  const playback = playbackOf(position(0), position(1), position(2));
  const [first, second, third] = playback.frames;
  playback.show(second);
  playback.show(first);
  assert.deepEqual(playback.frames, [second, third]);
});

function step(action) {
  const cue = action ? { actions: [action], nudge: `Play ${action}.` } : null;
  return { view: { to_act: [0], result: null }, events: [], previews: {}, cue };
}

const LESSON = {
  options: { players: 2 },
  names: ["Player", "Pip"],
  steps: ["a", null, "b", null].map(step),
};
const versions = ({ frames }) => frames.map(({ snapshot }) => snapshot.version);

test("a lesson takes only the move that it teaches, and then runs on to the next", () => {
  const lesson = new LessonPlayback("taught", LESSON);
  const refusals = [];
  lesson.onRefusal = (text) => refusals.push(text);
  lesson.play(["b"]);
  assert.deepEqual([refusals, versions(lesson)], [["Play a."], [0]]);
  lesson.play(["a"]);
  assert.deepEqual([versions(lesson), lesson.latest.legal_actions], [[0, 1, 2], ["b"]]);
});

test("a lesson resumes where it was left, and starts again once it is finished", () => {
  new LessonPlayback("resumed", LESSON).play(["a"]);
  const resumed = new LessonPlayback("resumed", LESSON);
  assert.deepEqual(versions(resumed), [2]);
  resumed.play(["b"]);
  assert.deepEqual(versions(new LessonPlayback("resumed", LESSON)), [0]);
});
