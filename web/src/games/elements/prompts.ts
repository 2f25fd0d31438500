/** What the table asks of the player, and what a picked action would do. */
import { capital, counted } from "../../ui/words";
import { trumpOf } from "./cards";
import type { ElementsTable } from "./narration";
import { GIVE } from "./Offers";

type Prompt = [headline: string, detail: string];

export function promptOf(table: ElementsTable): Prompt {
  const { view, seat, toAct, voice, legal } = table;
  const { combat } = view;
  const actor = toAct[0] ?? 0;
  if (actor !== seat) {
    if (!combat)
      return [`${voice.possessive(actor)} ${view.phase === "closing" ? "closing " : ""}turn.`, ""];
    const deed =
      combat.winner !== null ? "take a card" : combat.laid.length ? "answer" : "lay a card";
    return [
      `${voice.says(combat.attacker, "attack")} ${voice.whom(combat.defender)}.`,
      `${voice.name(actor)} must ${deed}.`,
    ];
  }
  const may = (verb: string) => legal.some((action) => action.startsWith(verb));
  if (combat) return inCombat(table, may);
  if (may("discard") || may("only blacks")) {
    return [
      "Your hand is over the limit.",
      `Discard colour cards until you hold ${table.options.hand_limit}.`,
    ];
  }
  const mayExchange = ["buy", "purge", "negate"].some(may);
  if (view.phase === "closing")
    return [
      "Your closing turn.",
      mayExchange ? "Make your last exchanges." : "You have nothing left to exchange.",
    ];
  const headline = view.deck_size ? "Your turn." : "Your turn, and the deck is empty.";
  if (mayExchange)
    return [
      headline,
      may("attack")
        ? "Pick an exchange, attack a rival, or end your turn."
        : "Pick an exchange, or end your turn.",
    ];
  return [
    headline,
    may("attack")
      ? "Tap a rival to fight for a card, or end your turn."
      : "You can neither exchange nor attack this time.",
  ];
}

function inCombat(
  { view: { combat }, voice }: ElementsTable,
  may: (verb: string) => boolean,
): Prompt {
  if (!combat || may("take"))
    return ["You won the combat.", "Take one of the cards that your rival laid."];
  const latest = combat.laid.at(-1);
  if (!latest) {
    return [
      `${voice.name(combat.attacker)} attacks you.`,
      may("lay")
        ? "Lay a colour card. If it is beaten, you may lose it."
        : "You hold only blacks, so there is no fight.",
    ];
  }
  const trump = trumpOf(latest.card);
  const headline =
    combat.laid.length === 1
      ? `${voice.name(latest.seat)} laid ${latest.card}.`
      : `${capital(latest.card)} beats your card.`;
  const ways = [
    may("trump") && `beat it with ${trump}`,
    may("counter") && `counter with black and ${trump}`,
    may("block") && "block with a black",
  ].filter(Boolean);
  const last = may("withdraw") ? "withdraw" : "concede a card";
  return [
    headline,
    capital(ways.length ? `${ways.join(", ")}, or ${last}.` : `you cannot beat it, so ${last}.`),
  ];
}

export function labelOf(action: string, { voice }: ElementsTable): string {
  const [verb = "", target = ""] = action.split(" ");
  const rival = voice.shortened().name(Number(target));
  const labels: Record<string, string> = {
    buy: "Buy a white",
    purge: "Trade the blacks",
    negate: "Discard a black",
    give: `Give ${rival} a black`,
    attack: `Attack ${rival}`,
    end: "End turn",
    only: "Show my blacks",
    trump: `Beat it with ${target}`,
    counter: "Counter",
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
    case "buy":
      return losesTarget
        ? "A white scores a point, but you can attack only those with as many."
        : `${target === "mixed" ? "One card of each colour" : `Four ${target}s`} for a white, which is worth a point.`;
    case "purge":
      return "Discard four blacks, and draw two cards.";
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
      return `Only ${trumpOf(target)} beats your ${target}. If you lose, they take a card that you laid.`;
    case "block":
      return `Nobody wins, and ${options.discard_block ? "your black is discarded" : "every card goes back"}.`;
  }
}
