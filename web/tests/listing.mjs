/** A made-up game, as the server would list it. */

function option(name, value, more = {}) {
  return { name, meaning: name, default: value, values: [], is_list: false, idle: [], ...more };
}

function idle(condition) {
  return { idle: [{ reason: "", when: {}, unless: {}, lacking: {}, ...condition }] };
}

export const GAME = {
  id: "game",
  players: 3,
  player_counts: [
    { players: 2, options: { rounds: 2 }, recommended: { closing: true } },
    { players: 3, options: { rounds: 3 }, recommended: { closing: false } },
    { players: 4, options: { rounds: 4 }, recommended: {} },
  ],
  options: [
    option("rounds", 0, {
      values: [
        { value: 0, words: "to a score" },
        { value: 5, words: "long" },
        { value: 10, words: null },
      ],
    }),
    option("closing", false),
    option("target", 50, idle({ unless: { rounds: [0] } })),
    option("teams", false, idle({ when: { players: [2, 3] } })),
    option("components", "", { is_list: true }),
    option("price", 2, idle({ lacking: { components: ["white"] } })),
  ],
  alone: { rounds: 1 },
  bots: ["easy", "expert"],
  ladder: [],
  custom_bots: [],
  default_bot: "easy",
};
