import { t } from "../../locales";
import { linesOf } from "../../ui/table/lines";
import type { Line, Numbered } from "../../ui/table/types";
import type { Voice } from "../../ui/words";
import type { ElementsEvent, Laid, Options, TieBreakEvent } from "./types.gen";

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
  const who = "seat" in event ? voice.who(event.seat) : "";
  const card = "card" in event ? event.card : "";
  switch (event.type) {
    case "start":
      return t("{who, select, You {You start.} other {{who, name} starts.}}", {
        who: voice.who(event.first),
      });
    case "turn":
      if (event.closing)
        return t("{who, select, You {You get} other {{who, name} gets}} a closing turn.", { who });
      return event.seat === voice.seat ? undefined : t("{who, name} drew a card.", { who });
    case "drew":
      return event.cards.length
        ? t("[cards] You drew {cards, colour}.", { cards: event.cards })
        : t("[no card] You drew nothing.");
    case "buy":
      if (event.paid === "mixed")
        return t("{who, player} bought a white with one of each colour.", { who });
      return t(
        `{who, player} bought a white with {price, plural, one {one {card, colour}}
        other {{price, spelt} {card, colour}s}}.`,
        { who, price: options.price, card: event.paid },
      );
    case "purge": {
      const { purge_cost: blacks, purge_draw: cards } = options;
      if (!cards)
        return t(
          "{who, player} discarded {blacks, plural, one {one black} other {{blacks, spelt} blacks}}.",
          { who, blacks },
        );
      return t(
        `{who, player} traded {blacks, plural, one {one black} other {{blacks, spelt} blacks}} for
        {cards, plural, one {one card} other {{cards, spelt} cards}}.`,
        { who, blacks, cards },
      );
    }
    case "negate":
      return event.to === null
        ? t("{who, player} used a white to discard a black.", { who })
        : t("{who, player} used a white to give {rival, player, object} a black.", {
            who,
            rival: voice.who(event.to),
          });
    case "discard":
      return t("{who, player} discarded {card, colour, a}.", { who, card });
    case "only blacks":
      return t("{who, player} held only {blacks, plural, one {# black} other {# blacks}}.", {
        who,
        blacks: event.count,
      });
    case "reshuffle":
      return t("The discards became a second deck.");
    case "attack":
      return t("{who, player} attacked {rival, player, object}.", {
        who,
        rival: voice.who(event.defender),
      });
    case "lay":
      return t("{who, player} laid {card, colour}.", { who, card });
    case "trump":
      return t("{who, player} trumped with {card, colour}.", { who, card });
    case "counter":
      return t("{who, player} countered with black and {card, colour}.", { who, card });
    case "block":
      return event.discarded
        ? t("{who, player} blocked with a black, now discarded.", { who })
        : t("{who, player} blocked with a black.", { who });
    case "withdraw":
      return t("[from a combat] {who, player} withdrew.", { who });
    case "concede":
      return t("[a combat] {who, player} conceded.", { who });
    case "take":
      return t(
        `[a card] {who, player} took {rival, select, You {your} other {{rival, name}'s}}
        {card, colour}.`,
        { who, rival: voice.who(event.loser), card },
      );
    case "penalty":
      return [event.seat, event.to].includes(voice.seat ?? -1)
        ? undefined
        : t("[for withdrawing] {who, name} lost a card for it.", { who });
    case "penalty card":
      return t("[for withdrawing] {who, player} lost {card, colour, a} for it.", { who, card });
    case "tie break":
      return tieBreakInWords(event, voice);
    case "tie":
      return t("{party, select, other {{who, player} tied on points, whites and colour cards.}}", {
        who: voice.group(event.tied),
        party: voice.party(event.tied),
      });
  }
}

function tieBreakInWords(
  { tied, ahead, by, counts: [most, fewer] }: TieBreakEvent,
  voice: Voice,
): string {
  const tie = t(
    `{party, select, other {{who, player} tied on
    {by, select, whites {points} other {points and whites}}.}}`,
    { who: voice.group(tied), party: voice.party(tied), by },
  );
  const lead = t(
    `{party, select, other {{who, player} had more
    {by, select, whites {whites} other {colour cards}}: {most, number} to {fewer, number}.}}`,
    { who: voice.group(ahead), party: voice.party(ahead), by, most, fewer },
  );
  return `${tie} ${lead}`;
}

/** Sums up a combat between others in one line. Until it ends, the line tells its latest move. */
function summary(combat: LoggedCombat, voice: Voice, options: Options): string {
  const { events, end } = combat;
  const [who, rival] = [voice.who(combat.attacker), voice.who(combat.defender)];
  switch (end?.type) {
    case "withdraw":
      return events.some((event) => event.type === "penalty")
        ? t("{who, name} attacked {rival, name}, and withdrew, losing a card.", { who, rival })
        : t("{who, name} attacked {rival, name}, and withdrew.", { who, rival });
    case "block":
      return t("{who, name} attacked {rival, name}, who blocked.", { who, rival });
    case "only blacks":
      return t("{who, name} attacked {rival, name}, who held only blacks.", { who, rival });
    case "take": {
      const { card } = end;
      return end.seat === combat.attacker
        ? t("{who, name} attacked {rival, name}, and won {card, colour, a}.", { who, rival, card })
        : t("{who, name} attacked {rival, name}, and lost {card, colour, a}.", {
            who,
            rival,
            card,
          });
    }
    default:
      return [events[0], events.slice(1).at(-1)]
        .flatMap((event) => (event && inWords(event, voice, options)) ?? [])
        .join(" ");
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
