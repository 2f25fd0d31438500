import assert from "node:assert/strict";
import { test } from "node:test";
import { routesOf } from "../src/games/elements/board/Flights.tsx";
import { inWords } from "../src/games/elements/narration.ts";
import { passOf } from "../src/games/elements/table/passing.ts";
import { actionWith } from "../src/games/elements/table/picks.ts";
import { cheapestPurchase, nearestPrice } from "../src/games/elements/table/prices.ts";
import { DEFAULTS } from "../src/games/elements/types.gen.ts";
import { Voice } from "../src/ui/words.ts";

function pass(rival, legal, own = {}, view = {}, cue = null, options = {}) {
  const players = [{ hand_size: 5, whites: 0, sideways: 0, ...own }];
  return passOf({
    legal,
    cue,
    options: { ...DEFAULTS, ...options },
    seat: 0,
    seats: [{ kind: "human" }, { kind: "easy" }, { kind: rival }],
    view: { players, mover: 0, phase: "exchange", combat: null, resigned: [], ...view },
  });
}

test("against bots, a move with no alternative plays itself", () => {
  assert.equal(pass("easy", ["end"]), "end");
  assert.equal(pass("easy", ["concede"], {}, { combat: {} }), "concede");
  assert.equal(pass("human", ["end"], {}, { resigned: [2] }), "end");
  assert.equal(pass("easy", ["attack 1", "end"]), undefined);
  assert.equal(pass("easy", ["take red"], {}, { combat: {} }), undefined);
  assert.equal(pass("easy", ["end"], {}, {}, { rule: "End it." }), undefined);
});

test("among people, a turn passes only if they can all see that it must", () => {
  assert.equal(pass("human", ["end"], { hand_size: 3, whites: 1, sideways: 1 }), "end");
  assert.equal(pass("human", ["end"], { hand_size: 0, whites: 1 }), "end");
  assert.equal(pass("human", ["end"], {}, { phase: "limit" }), "end");
  // These would tell them that the hand has no set, no black, and no trump.
  assert.equal(pass("human", ["end"], { hand_size: 4 }), undefined);
  assert.equal(pass("human", ["end"], { hand_size: 1, whites: 1 }), undefined);
  assert.equal(pass("human", ["withdraw"], { hand_size: 2 }, { combat: {} }), undefined);
});

test("nor does it pass where a smaller hand could buy or purge", () => {
  const withThree = (options) => pass("human", ["end"], { hand_size: 3 }, {}, null, options);
  assert.equal(withThree({}), "end");
  assert.equal(withThree({ price: 3 }), undefined);
  assert.equal(withThree({ purge_cost: 2 }), undefined);
  assert.equal(
    pass("human", ["end"], { hand_size: 4 }, {}, null, { price: 8, purge_cost: 6 }),
    undefined,
  );
});

test("prices, flights and the log follow the table's numbers and colours", () => {
  const components = "9 red, 9 green, 9 yellow, 9 blue, 9 purple, 9 black, 9 white";
  const options = { ...DEFAULTS, price: 3, purge_cost: 1, purge_draw: 0, components };
  const hand = { red: 1, green: 1, yellow: 1, blue: 1 };
  assert.deepEqual(nearestPrice(hand, options), { paid: "mixed", lacking: ["purple"] });
  const buy = { type: "buy", seat: 0, paid: "purple" };
  const flying = routesOf(buy, { seat: 1, options }).map(({ card }) => card);
  assert.deepEqual(flying, ["purple", "purple", "purple", "white"]);
  const voice = new Voice(["Ada", "Bo"], 1);
  assert.equal(inWords(buy, voice, options), "Ada bought a white with three purples.");
  assert.equal(inWords({ type: "purge", seat: 0 }, voice, options), "Ada discarded one black.");
});

test("the nearest price is the one that lacks the fewest cards", () => {
  assert.deepEqual(nearestPrice({ red: 3, blue: 1 }, DEFAULTS), { paid: "red", lacking: ["red"] });
  const mixed = nearestPrice({ red: 2, blue: 1, yellow: 1, black: 4 }, DEFAULTS);
  assert.deepEqual(mixed, { paid: "mixed", lacking: ["green"] });
  assert.deepEqual(nearestPrice({ blue: 5 }, DEFAULTS), { paid: "blue", lacking: [] });
});

test("the purchase on offer is the one that takes the fewest cards", () => {
  const legal = ["buy red", "buy mixed", "end"];
  const offers = [3, 4, 5].map((price) => cheapestPurchase(legal, { ...DEFAULTS, price }));
  assert.deepEqual(offers, ["buy red", "buy mixed", "buy mixed"]);
  assert.equal(cheapestPurchase(["end"], DEFAULTS), undefined);
});

test("a tap on a card never picks a discard over a purchase, unasked", () => {
  const legal = ["buy red", "discard red", "discard green"];
  assert.equal(actionWith("red", legal, null), "buy red");
  assert.equal(actionWith("green", legal, null), undefined);
  assert.equal(actionWith("red", legal, "discard"), "discard red");
  assert.equal(actionWith("green", legal.slice(1), null), "discard green");
});

test("a card flies face up only for those who may see it", () => {
  const faces = (seat, ...events) =>
    events.flatMap((event) => routesOf(event, { seat, options: DEFAULTS })).map(({ card }) => card);
  const draw = { type: "draw", seat: 0, count: 1 };
  assert.deepEqual(faces(0, draw, { type: "drew", seat: 0, cards: ["red"] }), ["red"]);
  assert.deepEqual(faces(1, draw), ["back"]);
  const penalty = { type: "penalty", seat: 0, to: 1 };
  assert.deepEqual(faces(1, penalty, { ...penalty, type: "penalty card", card: "red" }), ["red"]);
  assert.deepEqual(faces(2, penalty), ["back"]);
  assert.deepEqual(faces(2, { type: "negate", seat: 0, to: 1 }), ["black"]);
  assert.deepEqual(faces(2, { type: "take", seat: 0, loser: 1, card: "blue" }), ["blue"]);
});

test("a tie-break names who tied, and what parted them", () => {
  const voice = new Voice(["Ada", "Bo", "Cy"], 1);
  const event = { type: "tie break", tied: [0, 1, 2], by: "whites", ahead: [0, 2], counts: [3, 2] };
  assert.equal(
    inWords(event, voice),
    "You, Ada and Cy tied on points. Ada and Cy had more whites: 3 to 2.",
  );
  assert.equal(
    inWords({ type: "tie", tied: [0, 2] }, voice),
    "Ada and Cy tied on points, whites and colour cards.",
  );
});
