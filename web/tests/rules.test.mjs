import assert from "node:assert/strict";
import { test } from "node:test";

// The rules of Waves share a file with a dialog, whose module listens for the focus as it loads.
globalThis.addEventListener = () => {};

/** For each game, changes of options, each of which builds on the last. */
const CHANGES = {
  clues: [
    ...[{ noise: 20 }, { noise: 0 }, { games: 3 }, { target: 20 }, { dark_blue: false }],
    ...[{ rotating_start: true }, { simultaneous: true }, { timer: 20 }],
  ],
  elements: [
    ...[{ negate: "spend" }, { counter_cost: "defender" }, { counter_cost: "both" }],
    ...[{ closing_turns: true }, { give_blacks: false }, { reshuffle: true }],
    ...[{ discard_block: true }, { hand_limit: 7 }, { withdraw_penalty: true }, { price: 3 }],
    ...[{ purge_cost: 1 }, { purge_draw: 0 }, { defending_hand: 12 }, { starting_hand: 0 }],
    { components: "9 red, 9 purple" },
  ],
  spectrum: [
    ...[{ tiles: "hazards" }, { matching: "any" }, { rounds: 2 }, { group_size: 6 }],
    ...[{ modifier_turn: 3 }, { modifier_turn: 0 }, { stack: 5 }, { starting_hand: 1 }],
    ...[{ players: 2 }, { two_player_modifier: "opponent" }, { modifiers_each: 1 }],
    { components: "20 pink 10, 4 +50" },
  ],
  waves: [
    ...[{ tries: 3 }, { diamond: true }, { blackbody: true }, { hints: true }],
    ...[{ players: 3 }, { master: "computer" }],
  ],
};

/** Returns the words of a rules page, without its figures. */
function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join("");
  if (node?.props) return `${node.props.title ?? ""} ${textOf(node.props.children)}`;
  return ["string", "number"].includes(typeof node) ? String(node) : "";
}

for (const [game, changes] of Object.entries(CHANGES)) {
  // A blind playtest lists no differences, so this page is all that its players have.
  test(`the rules page of ${game} tells every option`, async () => {
    const { Rules } = await import(`../src/games/${game}/Rules.tsx`);
    const { DEFAULTS } = await import(`../src/games/${game}/types.gen.ts`);
    const changed = new Set(["players", ...changes.flatMap(Object.keys)]);
    assert.deepEqual([...changed].sort(), Object.keys(DEFAULTS).sort());
    let options = DEFAULTS;
    for (const change of changes) {
      const before = textOf(Rules({ options }));
      options = { ...options, ...change };
      assert.notEqual(textOf(Rules({ options })), before, JSON.stringify(change));
      assert.doesNotMatch(textOf(Rules({ options })), /undefined|NaN|false|null/);
    }
  });
}
