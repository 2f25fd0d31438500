/** The dock's words: what must be decided, each button's label, and what a picked move would do. */

import { capital, counted, spelt } from "../../../ui/words";
import { coloursOf, trumpOf } from "../pieces/cards";
import type { ElementsTable } from "../types.gen";
import { DISCARD, GIVE, may } from "./picks";

type Prompt = [headline: string, detail: string];

export function promptOf(table: ElementsTable): Prompt {
  const { view, seat, toAct, voice, legal } = table;
  const { combat } = view;
  const actor = toAct[0] ?? 0;
  if (actor !== seat) {
    if (!combat)
      return [`${voice.possessive(actor)} ${view.phase === "closing" ? "closing " : ""}turn.`, ""];
    const duty =
      combat.winner !== null ? "take a card" : combat.laid.length ? "answer" : "lay a card";
    return [
      `${voice.says(combat.attacker, "attack")} ${voice.whom(combat.defender)}.`,
      `${voice.name(actor)} must ${duty}.`,
    ];
  }
  // Nothing is legal while a move is on its way, and that says nothing of the hand.
  if (!legal.length) return ["Your turn.", ""];
  if (combat) return combatPrompt(table);
  if (may(legal, DISCARD, "only")) return limitPrompt(table);
  const isClosing = view.phase === "closing";
  const headline = isClosing
    ? "Your closing turn."
    : view.deck_size
      ? "Your turn."
      : "Your turn, and the deck is empty.";
  if (may(legal, "buy")) return [headline, "You can buy a white, which scores a point."];
  if (may(legal, "purge", "negate")) {
    return [
      headline,
      may(legal, "attack")
        ? "Shed blacks, attack a rival, or end your turn."
        : "Shed blacks, or end your turn.",
    ];
  }
  if (may(legal, "attack")) return [headline, "Tap a rival to fight for a card, or end your turn."];
  return [
    headline,
    isClosing
      ? "You have nothing left to exchange."
      : "You have nothing to exchange, and nobody to attack.",
  ];
}

/** Returns why a move is about to play itself. */
export function passingPrompt(table: ElementsTable): Prompt {
  const [headline, detail] = promptOf(table);
  if (may(table.legal, "end")) return ["Your turn ends by itself.", detail];
  if (may(table.legal, "withdraw")) return [headline, "You cannot beat it, so you withdraw."];
  if (may(table.legal, "concede")) return [headline, "You cannot answer, so you lose a card."];
  return [headline, detail];
}

/** The first discard ends the turn's exchanges, so they are asked for first. */
function limitPrompt({ legal, options: { hand_limit } }: ElementsTable): Prompt {
  if (may(legal, "buy"))
    return [
      "Buy a white first.",
      `The hand limit is ${hand_limit}, and a discard ends your buying.`,
    ];
  if (may(legal, "purge", "negate"))
    return ["Shed blacks first.", `The hand limit is ${hand_limit}, and it ends your exchanges.`];
  return [
    "Your hand is over the limit.",
    may(legal, DISCARD)
      ? `Discard colour cards until you hold ${hand_limit}.`
      : "You hold only blacks, so you keep them.",
  ];
}

function combatPrompt({ view: { combat }, voice, legal, options }: ElementsTable): Prompt {
  if (!combat || may(legal, "take"))
    return ["You won the combat.", "Take one of the cards that your rival laid."];
  const latest = combat.laid.at(-1);
  if (!latest) {
    return [
      `${voice.name(combat.attacker)} attacks you.`,
      may(legal, "lay")
        ? "Lay a colour card. If it is beaten, you may lose it."
        : "You hold only blacks, so there is no fight.",
    ];
  }
  const trump = trumpOf(latest.card, coloursOf(options));
  const headline =
    combat.laid.length === 1
      ? `${voice.name(latest.seat)} laid ${latest.card}.`
      : `${capital(latest.card)} beats your card.`;
  const ways = [
    may(legal, "trump") && `beat it with ${trump}`,
    may(legal, "counter") && `counter with black and ${trump}`,
    may(legal, "block") && "block with a black",
  ].filter(Boolean);
  const last = may(legal, "withdraw") ? "withdraw" : "concede a card";
  return [
    headline,
    capital(ways.length ? `${ways.join(", ")}, or ${last}.` : `you cannot beat it, so ${last}.`),
  ];
}

export function labelOf(action: string, { voice, legal, options }: ElementsTable): string {
  const [verb = "", target = ""] = action.split(" ");
  const rival = voice.shortened().name(Number(target));
  const labels: Record<string, string> = {
    buy: "Buy a white",
    purge: options.purge_draw ? "Trade the blacks" : "Drop the blacks",
    negate: "Discard the black",
    give: `Give ${rival} a black`,
    attack: `Attack ${rival}`,
    end: "End turn",
    only: "Show my blacks",
    trump: `Beat it with ${target}`,
    counter: "Counter",
    discard: may(legal, "buy") ? `Discard ${target}, buy nothing` : `Discard ${target}`,
  };
  return labels[verb] ?? capital(action);
}

export function consequenceOf(
  action: string,
  { options, view, seat, voice, legal }: ElementsTable,
): string | undefined {
  const [verb, target = ""] = action.split(" ");
  const white =
    options.negate === "spend"
      ? "A white goes back to the supply"
      : "A white turns sideways, and still scores";
  const own = view.players[seat ?? 0];
  const blacks = own?.hand?.black ?? 0;
  const losesTarget = view.players.some(
    ({ whites }, rival) => whites === own?.whites && legal.includes(`attack ${rival}`),
  );
  switch (verb) {
    case DISCARD:
      if (may(legal, "buy")) return "If you discard now, you get no white this turn.";
      return may(legal, "purge", "negate")
        ? "If you discard now, you keep your blacks."
        : undefined;
    case "buy":
      if (legal.filter((each) => each.startsWith("buy")).length > 1)
        return "The raised cards pay for it. Tap others to pay with those.";
      return losesTarget
        ? "A white scores a point, but you can attack only those with as many."
        : `${target === "mixed" ? "One card of each colour" : capital(spelt(options.price, target))} for a white, which is worth a point.`;
    case "purge":
      return `Discard ${spelt(options.purge_cost, "black")}, and draw ${options.purge_draw ? spelt(options.purge_draw, "card") : "nothing"}.`;
    case "negate":
      return `${white}. You keep ${counted(blacks - 1, "black")}.`;
    case GIVE:
      return target
        ? `${white}. The black costs ${voice.whom(Number(target))} a point.`
        : "Tap the rival who gets your black.";
    case "attack":
      return "They lay a card; beat it, and it may be yours. This ends your turn.";
    case "lay":
    case "trump":
    case "counter":
      return `Only ${trumpOf(target, coloursOf(options))} beats your ${target}. If you lose, they take a card that you laid.`;
    case "block":
      return `Nobody wins, and ${options.discard_block ? "your black is discarded" : "every card goes back"}.`;
  }
}
