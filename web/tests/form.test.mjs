import assert from "node:assert/strict";
import { test } from "node:test";
import { nextForm } from "../src/pages/new/form.ts";
import { leftOutOfRematch, leftOutWords } from "../src/pages/new/leftOut.ts";
import { GAME } from "./listing.mjs";

function person(name, seat, more = {}) {
  return { name, seat, kept_seat: null, connected: true, is_here: false, ...more };
}

const ME = person("Me", 0, { is_here: true });

function formAfter(kinds, people, more = {}) {
  const seats = kinds.map((kind) => ({ kind }));
  const room = { people, turn_clock: 30 };
  return nextForm(GAME, { game: "game", status: "over", options: {}, seats, room, ...more }, GAME);
}

test("the same people and bots play again, with the same clock", () => {
  const form = formAfter(["human", "human", "expert"], [ME, person("Bo", 1)]);
  assert.deepEqual([form.seats, form.turnClock], [["human", "human", "expert"], 30]);
});

test("a guest takes a bot's seat, and someone who has left gets none", () => {
  const guest = person("Guest", null);
  assert.deepEqual(formAfter(["human", "expert"], [ME, guest]).seats, ["human", "human"]);
  const gone = person("Gone", 1, { connected: false });
  assert.deepEqual(formAfter(["human", "human"], [ME, gone]).seats, ["human", "easy"]);
});

test("someone who shares the device keeps their name", () => {
  const form = formAfter(["human", "human"], [ME, person("Bo", 1, { is_here: true })]);
  assert.deepEqual([form.seats, form.names], [["human", "sharer"], { 1: "Bo" }]);
});

test("bots go first when the game has too few seats", () => {
  const kinds = ["human", "expert", "expert", "human", "human"];
  const form = formAfter(kinds, [ME], { status: "waiting" });
  assert.deepEqual(form.seats, ["human", "expert", "human", "human"]);
});

test("a bot that the game lacks becomes its default one", () => {
  assert.deepEqual(formAfter(["human", "thrifty"], [ME]).seats, ["human", "easy"]);
});

test("chosen options carry over to the same game, and preselected ones do not", () => {
  const optionsAfter = (more) => formAfter(["human", "human"], [ME, person("Bo", 1)], more).options;
  assert.deepEqual(optionsAfter({ options: { rounds: 2, closing: true } }), { closing: true });
  assert.deepEqual(optionsAfter({ options: { rounds: 5 } }), { rounds: 5 });
  assert.deepEqual(optionsAfter({ game: "other", options: { rounds: 5 } }), {});
});

test("the form names whoever gets no seat, and those who must share too few", () => {
  const people = [
    ME,
    person("Sam", 1, { is_here: true }),
    person("Bo", 2),
    person("Cy", 3),
    person("Di", null),
    person("Ed", 4, { connected: false }),
  ];
  const wordsFor = (...seats) =>
    leftOutWords({ status: "over", room: { people } }, { seats, names: { 1: "Sam" } });
  const friends = (count) => Array(count).fill("human");
  assert.deepEqual(wordsFor("human", "sharer", ...friends(4)), []);
  assert.deepEqual(wordsFor("human", "sharer", ...friends(3)), [
    "Left out, and away just now: Ed.",
  ]);
  assert.deepEqual(wordsFor(...friends(2)).slice(0, 2), [
    "Bo and Cy have 1 seat between them: the first to come sit down.",
    "Left out, with no seat: Sam and Di.",
  ]);
});

test("a rematch leaves out the guests for whom no bot has a seat", () => {
  const people = [ME, person("Bo", null), person("Cy", null)];
  const leftOut = leftOutOfRematch({ room: { people }, seats: [{}, {}] });
  assert.deepEqual(leftOut, [people[2]]);
});
