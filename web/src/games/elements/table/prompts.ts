/** The dock's words: what must be decided, each button's label, and what a picked move would do. */

import { t } from "../../../locales";
import { coloursOf, trumpOf } from "../pieces/cards";
import type { ElementsTable } from "../types.gen";
import { DISCARD, GIVE, may } from "./picks";

type Prompt = [headline: string, detail: string];

export function promptOf(table: ElementsTable): Prompt {
  const { view, seat, toAct, legal } = table;
  const actor = toAct[0] ?? 0;
  if (actor !== seat) return waitingPrompt(table, actor);
  // Nothing is legal while a move is on its way, and that says nothing of the hand.
  if (!legal.length) return [t("Your turn."), ""];
  if (view.combat) return combatPrompt(table);
  if (may(legal, DISCARD, "only")) return limitPrompt(table);
  const isClosing = view.phase === "closing";
  const headline = isClosing
    ? t("Your closing turn.")
    : view.deck_size
      ? t("Your turn.")
      : t("Your turn, and the deck is empty.");
  if (may(legal, "buy")) return [headline, t("You can buy a white, which scores a point.")];
  if (may(legal, "purge", "negate")) {
    return [
      headline,
      may(legal, "attack")
        ? t("Shed blacks, attack a rival, or end your turn.")
        : t("Shed blacks, or end your turn."),
    ];
  }
  if (may(legal, "attack"))
    return [headline, t("Tap a rival to fight for a card, or end your turn.")];
  return [
    headline,
    isClosing
      ? t("You have nothing left to exchange.")
      : t("You have nothing to exchange, and nobody to attack."),
  ];
}

function waitingPrompt({ view: { combat, phase }, voice }: ElementsTable, actor: number): Prompt {
  const who = voice.who(actor);
  if (!combat)
    return [
      phase === "closing"
        ? t("{who, name}'s closing turn.", { who })
        : t("{who, name}'s turn.", { who }),
      "",
    ];
  const headline = t(
    "{who, select, You {You attack} other {{who, name} attacks}} {rival, player, object}.",
    { who: voice.who(combat.attacker), rival: voice.who(combat.defender) },
  );
  if (combat.winner !== null) return [headline, t("{who, name} must take a card.", { who })];
  return [
    headline,
    combat.laid.length
      ? t("[in a combat] {who, name} must answer.", { who })
      : t("{who, name} must lay a card.", { who }),
  ];
}

/** Returns why a move is about to play itself. */
export function passingPrompt(table: ElementsTable): Prompt {
  const [headline, detail] = promptOf(table);
  if (may(table.legal, "end")) return [t("Your turn ends by itself."), detail];
  if (may(table.legal, "withdraw")) return [headline, t("You cannot beat it, so you withdraw.")];
  if (may(table.legal, "concede")) return [headline, t("You cannot answer, so you lose a card.")];
  return [headline, detail];
}

/** The first discard ends the turn's exchanges, so they are asked for first. */
function limitPrompt({ legal, options: { hand_limit: limit } }: ElementsTable): Prompt {
  if (may(legal, "buy"))
    return [
      t("Buy a white first."),
      t("The hand limit is {limit, number}, and a discard ends your buying.", { limit }),
    ];
  if (may(legal, "purge", "negate"))
    return [
      t("Shed blacks first."),
      t("The hand limit is {limit, number}, and it ends your exchanges.", { limit }),
    ];
  return [
    t("Your hand is over the limit."),
    may(legal, DISCARD)
      ? t("Discard colour cards until you hold {limit, number}.", { limit })
      : t("You hold only blacks, so you keep them."),
  ];
}

function combatPrompt({ view: { combat }, voice, legal, options }: ElementsTable): Prompt {
  if (!combat || may(legal, "take"))
    return [t("You won the combat."), t("Take one of the cards that your rival laid.")];
  const latest = combat.laid.at(-1);
  if (!latest) {
    return [
      t("{who, name} attacks you.", { who: voice.who(combat.attacker) }),
      may(legal, "lay")
        ? t("Lay a colour card. If it is beaten, you may lose it.")
        : t("You hold only blacks, so there is no fight."),
    ];
  }
  const { card } = latest;
  const headline =
    combat.laid.length === 1
      ? t("{who, player} laid {card, colour}.", { who: voice.who(latest.seat), card })
      : t("{card, colour, capital} beats your card.", { card });
  return [headline, answersInWords(legal, trumpOf(card, coloursOf(options)))];
}

/** Says how the latest card of a combat may be answered. `trump` is the colour that beats it. */
function answersInWords(legal: string[], trump: string): string {
  const mayBlock = may(legal, "block");
  if (may(legal, "withdraw"))
    return may(legal, "trump")
      ? t("Beat it with {trump, colour}, or withdraw.", { trump })
      : t("You cannot beat it, so withdraw.");
  if (may(legal, "trump"))
    return mayBlock
      ? t("Beat it with {trump, colour}, block with a black, or concede a card.", { trump })
      : t("Beat it with {trump, colour}, or concede a card.", { trump });
  if (may(legal, "counter"))
    return mayBlock
      ? t("Counter with black and {trump, colour}, block with a black, or concede a card.", {
          trump,
        })
      : t("Counter with black and {trump, colour}, or concede a card.", { trump });
  return mayBlock
    ? t("Block with a black, or concede a card.")
    : t("You cannot beat it, so concede a card.");
}

export function labelOf(action: string, { voice, legal, options }: ElementsTable): string {
  const [verb = "", target = ""] = action.split(" ");
  // What follows the verb is a seat or a colour, as the verb has it.
  const [who, card] = [voice.shortened().who(Number(target)), target];
  const labels: Record<string, string> = {
    buy: t("Buy a white"),
    purge: options.purge_draw ? t("Trade the blacks") : t("Drop the blacks"),
    negate: t("Discard the black"),
    give: t("Give {who, name} a black", { who }),
    attack: t("Attack {who, name}", { who }),
    end: t("End turn"),
    only: t("Show my blacks"),
    lay: t("[a card] Lay {card, colour}", { card }),
    trump: t("Beat it with {card, colour}", { card }),
    counter: t("[verb, in a combat] Counter"),
    block: t("[verb, in a combat] Block"),
    withdraw: t("[from a combat] Withdraw"),
    concede: t("[a combat] Concede"),
    take: t("[a card] Take {card, colour}", { card }),
    discard: may(legal, "buy")
      ? t("Discard {card, colour}, buy nothing", { card })
      : t("[a card] Discard {card, colour}", { card }),
  };
  return labels[verb] ?? action;
}

export function consequenceOf(action: string, table: ElementsTable): string | undefined {
  const { options, view, seat, voice, legal } = table;
  const [verb, target = ""] = action.split(" ");
  const white =
    options.negate === "spend"
      ? t("A white goes back to the supply.")
      : t("A white turns sideways, and still scores.");
  switch (verb) {
    case DISCARD:
      if (may(legal, "buy")) return t("If you discard now, you get no white this turn.");
      return may(legal, "purge", "negate")
        ? t("If you discard now, you keep your blacks.")
        : undefined;
    case "buy":
      return consequenceOfBuying(target, table);
    case "purge":
      return t(
        `Discard {blacks, plural, one {one black} other {{blacks, spelt} blacks}}, and draw
        {cards, plural, =0 {nothing} one {one card} other {{cards, spelt} cards}}.`,
        { blacks: options.purge_cost, cards: options.purge_draw },
      );
    case "negate": {
      const blacks = (view.players[seat ?? 0]?.hand?.black ?? 0) - 1;
      const kept = t("You keep {blacks, plural, one {# black} other {# blacks}}.", { blacks });
      return `${white} ${kept}`;
    }
    case GIVE: {
      if (!target) return t("Tap the rival who gets your black.");
      const who = voice.who(Number(target));
      return `${white} ${t("The black costs {who, name} a point.", { who })}`;
    }
    case "attack":
      return t(
        "[they: one rival] They lay a card; beat it, and it may be yours. This ends your turn.",
      );
    case "lay":
    case "trump":
    case "counter":
      return t(
        `Only {trump, colour} beats your {card, colour}. If you lose, they take a card that you
        laid.`,
        { trump: trumpOf(target, coloursOf(options)), card: target },
      );
    case "block":
      return options.discard_block
        ? t("Nobody wins, and your black is discarded.")
        : t("Nobody wins, and every card goes back.");
  }
}

function consequenceOfBuying(paid: string, { options, view, seat, legal }: ElementsTable): string {
  if (legal.filter((each) => each.startsWith("buy")).length > 1)
    return t("The raised cards pay for it. Tap others to pay with those.");
  const own = view.players[seat ?? 0];
  const losesTarget = view.players.some(
    ({ whites }, rival) => whites === own?.whites && legal.includes(`attack ${rival}`),
  );
  if (losesTarget) return t("A white scores a point, but you can attack only those with as many.");
  if (paid === "mixed") return t("One card of each colour for a white, which is worth a point.");
  return t(
    `{price, plural, one {One {card, colour}} other {{price, spelt, capital} {card, colour}s}} for
    a white, which is worth a point.`,
    { price: options.price, card: paid },
  );
}
