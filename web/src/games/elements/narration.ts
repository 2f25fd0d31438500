import { linesOf } from "../../ui/Log";
import type { Line, Numbered, Table } from "../../ui/table";
import { counted, listed, type Voice, withArticle } from "../../ui/words";
import { type Fight, fightsIn } from "./fights";
import type { ElementsView, Options } from "./view.gen";

export type ElementsEvent =
  | { type: "start"; first: number }
  | { type: "turn"; seat: number; closing: boolean }
  | { type: "draw" | "only blacks"; seat: number; count: number }
  | { type: "drew"; seat: number; cards: string[] }
  | { type: "buy"; seat: number; paid: string }
  | { type: "purge" | "withdraw" | "concede"; seat: number }
  | { type: "negate"; seat: number; to: number | null }
  | { type: "discard" | "lay" | "trump" | "counter"; seat: number; card: string }
  | { type: "attack"; seat: number; defender: number }
  | { type: "block"; seat: number; discarded: boolean }
  | { type: "take"; seat: number; loser: number; card: string }
  | { type: "penalty"; seat: number; to: number }
  | { type: "penalty card"; seat: number; to: number; card: string }
  | { type: "reshuffle" };

export type ElementsTable = Table<ElementsView, ElementsEvent, Options>;

export function inWords(event: ElementsEvent, voice: Voice): string | undefined {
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
      return `${who} bought a white with ${event.paid === "mixed" ? "one of each colour" : `four ${event.paid}s`}.`;
    case "purge":
      return `${who} traded four blacks for two cards.`;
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
  }
}

/** A combat between others is one line. Until it ends, the line tells its latest move. */
function summary(fight: Fight, voice: Voice): string {
  const attack = `${voice.name(fight.attacker)} attacked ${voice.whom(fight.defender)}`;
  const penalty = fight.events.some((event) => event.type === "penalty") ? ", losing a card" : "";
  switch (fight.end?.type) {
    case "withdraw":
      return `${attack}, and withdrew${penalty}.`;
    case "block":
      return `${attack}, who blocked.`;
    case "only blacks":
      return `${attack}, who held only blacks.`;
    case "take":
      return `${attack}, and ${fight.end.seat === fight.attacker ? "won" : "lost"} ${withArticle(fight.end.card)}.`;
    default: {
      const latest = fight.events.slice(1).at(-1);
      return `${attack}. ${(latest && inWords(latest, voice)) ?? ""}`.trim();
    }
  }
}

export function narrate(events: Numbered<ElementsEvent>[], voice: Voice): Line[] {
  const others = fightsIn(events).filter(
    (fight) => ![fight.attacker, fight.defender].includes(voice.seat ?? -1),
  );
  const summed = new Set(others.flatMap((fight) => fight.events));
  const lines = linesOf(events, (event) => (summed.has(event) ? undefined : inWords(event, voice)));
  // Numbered by its latest event, so that it is news again at each move.
  return [
    ...lines,
    ...others.map((fight) => ({ n: fight.events.at(-1)?.n ?? 0, text: summary(fight, voice) })),
  ];
}
