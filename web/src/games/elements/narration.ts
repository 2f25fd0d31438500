import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import { counted, listed, spelt, type Voice, withArticle } from "../../ui/words";
import type { ElementsEvent, Laid, Options } from "./types.gen";

/** A combat as the events tell it. The view drops one when it ends, but the page still shows it. */
export interface LoggedCombat {
  attacker: number;
  defender: number;
  laid: Laid[];
  events: Numbered<ElementsEvent>[];
  /** The event that decided it, once there is one. */
  end?: ElementsEvent;
}

const ENDINGS = ["withdraw", "block", "take", "only blacks"];

export function combatsIn(events: Numbered<ElementsEvent>[]): LoggedCombat[] {
  const combats: LoggedCombat[] = [];
  let combat: LoggedCombat | null = null;
  for (const event of events) {
    if (event.type === "attack") {
      combat = { attacker: event.seat, defender: event.defender, laid: [], events: [] };
      combats.push(combat);
    }
    if (!combat || !("seat" in event) || event.type === "turn") {
      combat = null;
      continue;
    }
    combat.events.push(event);
    if (event.type === "counter" || event.type === "block")
      combat.laid.push({ seat: event.seat, card: "black" });
    if (event.type === "lay" || event.type === "trump" || event.type === "counter") {
      combat.laid.push({ seat: event.seat, card: event.card });
    }
    if (ENDINGS.includes(event.type)) combat.end ??= event;
  }
  return combats;
}

export function inWords(event: ElementsEvent, voice: Voice, options: Options): string | undefined {
  const who = "seat" in event ? voice.name(event.seat) : "";
  switch (event.type) {
    case "start":
      return `${voice.says(event.first, "start")}.`;
    case "turn":
      if (event.closing) return `${voice.says(event.seat, "get")} a closing turn.`;
      return event.seat === voice.seat ? undefined : `${who} drew a card.`;
    case "drew":
      return `You drew ${listed(event.cards) || "nothing"}.`;
    case "buy":
      return `${who} bought a white with ${event.paid === "mixed" ? "one of each colour" : spelt(options.price, event.paid)}.`;
    case "purge":
      return options.purge_draw
        ? `${who} traded ${spelt(options.purge_cost, "black")} for ${spelt(options.purge_draw, "card")}.`
        : `${who} discarded ${spelt(options.purge_cost, "black")}.`;
    case "negate":
      return event.to === null
        ? `${who} used a white to discard a black.`
        : `${who} used a white to give ${voice.whom(event.to)} a black.`;
    case "discard":
      return `${who} discarded ${withArticle(event.card)}.`;
    case "only blacks":
      return `${who} held only ${counted(event.count, "black")}.`;
    case "reshuffle":
      return "The discards became a second deck.";
    case "attack":
      return `${who} attacked ${voice.whom(event.defender)}.`;
    case "lay":
      return `${who} laid ${event.card}.`;
    case "trump":
      return `${who} trumped with ${event.card}.`;
    case "counter":
      return `${who} countered with black and ${event.card}.`;
    case "block":
      return `${who} blocked with a black${event.discarded ? ", now discarded" : ""}.`;
    case "withdraw":
      return `${who} withdrew.`;
    case "concede":
      return `${who} conceded.`;
    case "take":
      return `${who} took ${voice.whose(event.loser)} ${event.card}.`;
    case "penalty":
      return [event.seat, event.to].includes(voice.seat ?? -1)
        ? undefined
        : `${who} lost a card for it.`;
    case "penalty card":
      return `${who} lost ${withArticle(event.card)} for it.`;
    case "tie break": {
      const [tied, ahead] = [voice.all(event.tied), voice.all(event.ahead)];
      const [most, fewer] = event.counts;
      return event.by === "whites"
        ? `${tied} tied on points. ${ahead} had more whites: ${most} to ${fewer}.`
        : `${tied} tied on points and whites. ${ahead} had more colour cards: ${most} to ${fewer}.`;
    }
    case "tie":
      return `${voice.all(event.tied)} tied on points, whites and colour cards.`;
  }
}

/** Sums up a combat between others in one line. Until it ends, the line tells its latest move. */
function summary(combat: LoggedCombat, voice: Voice, options: Options): string {
  const attack = `${voice.name(combat.attacker)} attacked ${voice.whom(combat.defender)}`;
  const penalty = combat.events.some((event) => event.type === "penalty") ? ", losing a card" : "";
  switch (combat.end?.type) {
    case "withdraw":
      return `${attack}, and withdrew${penalty}.`;
    case "block":
      return `${attack}, who blocked.`;
    case "only blacks":
      return `${attack}, who held only blacks.`;
    case "take":
      return `${attack}, and ${combat.end.seat === combat.attacker ? "won" : "lost"} ${withArticle(combat.end.card)}.`;
    default: {
      const latest = combat.events.slice(1).at(-1);
      return `${attack}. ${(latest && inWords(latest, voice, options)) ?? ""}`.trim();
    }
  }
}

export function narrate(events: Numbered<ElementsEvent>[], voice: Voice, options: Options): Line[] {
  const others = combatsIn(events).filter(
    (combat) => ![combat.attacker, combat.defender].includes(voice.seat ?? -1),
  );
  const summarised = new Set(others.flatMap((combat) => combat.events));
  const lines = linesOf(events, (event) =>
    summarised.has(event) ? undefined : inWords(event, voice, options),
  );
  // A summary takes the number of its latest event, so that each move shows it as new.
  return [
    ...lines,
    ...others.map((combat) => ({
      n: combat.events.at(-1)?.n ?? 0,
      text: summary(combat, voice, options),
    })),
  ];
}
