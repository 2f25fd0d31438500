import assert from "node:assert/strict";
import { test } from "node:test";
import {
  againstBots,
  clockWords,
  optionsInForce,
  queryOf,
  recommendedOptions,
  valueInWords,
  valuesWith,
  withLabels,
} from "../src/app/games.ts";
import { GAME } from "./listing.mjs";

const [ROUNDS, CLOSING] = GAME.options;

function applies(name, values) {
  return optionsInForce(GAME, values).some((option) => option.name === name);
}

test("an option applies or not by the values of the others", () => {
  assert.deepEqual([applies("target", {}), applies("target", { rounds: 5 })], [true, false]);
  assert.deepEqual([applies("teams", {}), applies("teams", { players: 4 })], [false, true]);
});

test("an option for a piece applies only if the list has that piece", () => {
  const lists = ["", "9 red, 4 white", "9 red, 4 off white"];
  const found = lists.map((components) => applies("price", { components }));
  assert.deepEqual(found, [true, true, false]);
});

test("a link has the players, and the changed options that apply", () => {
  const values = { players: 3, rounds: 5, closing: true, target: 70, price: 2 };
  assert.equal(queryOf(GAME, values), "players=3&rounds=5&closing=on");
});

test("a value is worded with its number, unless that is zero", () => {
  const words = [0, 5, 10, 7].map((value) => valueInWords(ROUNDS, value));
  assert.deepEqual(words, ["to a score", "5: long", "10", "7"]);
  assert.equal(valueInWords(CLOSING, false), "no");
});

test("a number between two listed steps is offered in its place", () => {
  const offered = (value) => valuesWith(ROUNDS, value).map((each) => each.value);
  assert.deepEqual(offered(7), [0, 5, 7, 10]);
  assert.deepEqual(offered(5), [0, 5, 10]);
});

test("a recommendation that matches the rulebook is none", () => {
  assert.deepEqual(recommendedOptions(GAME, 2), { closing: true });
  assert.deepEqual(recommendedOptions(GAME, 3), {});
});

test("a game against bots fills the other seats", () => {
  assert.deepEqual(againstBots(GAME, { players: 2 }, "expert"), {
    game: "game",
    options: { rounds: 1, players: 2 },
    seats: ["human", "expert"],
  });
});

test("a clock is worded in minutes from two minutes on", () => {
  assert.deepEqual([0, 60, 120].map(clockWords), ["Off", "60 seconds", "2 minutes"]);
});

test("an option's name gives way to its label, whatever word comes before it", () => {
  const game = { options: [{ name: "stack", meaning: "Tiles in a stack." }] };
  const messages = [
    "Raise option stack.",
    "Option \u2068stack\u2069: no.",
    "옵션 \u2068stack\u2069",
  ];
  assert.deepEqual(
    messages.map((message) => withLabels(game, message)),
    ["Raise “Tiles in a stack”.", "“Tiles in a stack”: no.", "옵션 “Tiles in a stack”"],
  );
  assert.equal(withLabels(game, "The stack is empty."), "The stack is empty.");
});
