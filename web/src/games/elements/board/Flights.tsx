/** The cards that cross the table. They follow from the seat's own events, so they show no secret. */

import type { ComponentProps } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Flight } from "../../../ui/table/motion";
import type { Numbered } from "../../../ui/table/types";
import { combatsIn } from "../narration";
import { BACK, BLACK, CardPicture, copies, priceOf } from "../pieces/cards";
import type { ElementsEvent, ElementsTable, Options } from "../types.gen";

type Route = Omit<ComponentProps<typeof Flight>, "children"> & { card: string };

const DECK = ".pile.deck > svg";
const SUPPLY = ".pile.whites > svg";
/** In beats, between cards that travel together. */
const GAP = 0.08;
/** Earlier moves' cards fly on while the next move is shown, up to this many. */
const STILL_FLYING = 6;

/** Returns the cards that the event puts on the discards. */
export function discardedIn(event: ElementsEvent, options: Options): string[] {
  if (event.type === "buy") return priceOf(event.paid, options);
  if (event.type === "purge") return copies(options.purge_cost, BLACK);
  if (event.type === "discard") return [event.card];
  const isShed =
    (event.type === "negate" && event.to === null) || (event.type === "block" && event.discarded);
  return isShed ? [BLACK] : [];
}

export function routesOf(event: Numbered<ElementsEvent>, table: ElementsTable): Route[] {
  if (!("seat" in event)) return [];
  const hand = (seat: number) => `[data-hand="${seat}"]`;
  const group = (card: string) => `.hand-group[data-card="${card}"] .fanned:last-of-type > .card`;
  // The last card of a colour leaves no group behind.
  const outOf = (seat: number, card: string) => () =>
    (
      (seat === table.seat ? document.querySelector(group(card)) : null) ??
      document.querySelector(hand(seat))
    )?.getBoundingClientRect();
  const into = (seat: number, card: string) =>
    seat === table.seat ? { card, to: group(card), lands: true } : { card, to: hand(seat) };
  const { seat } = event;
  const isOwn = seat === table.seat;
  const spent = discardedIn(event, table.options).map((card, at, all) => ({
    card,
    from: outOf(seat, card),
    to: `.pile.discards .card:nth-last-child(${all.length - at})`,
    delay: at * GAP,
    lands: true,
  }));
  const lay = (cards: string[]): Route[] => {
    const combat = combatsIn(table.events.slice(0, event.n)).at(-1);
    // A player who is not in the combat is shown only its end.
    if (!combat || ![null, combat.attacker, combat.defender].includes(table.seat)) return [];
    return cards.map((card, at) => ({
      card,
      from: outOf(seat, card),
      to: `[data-laid="${combat.laid.length - cards.length + at}"]`,
      beats: 0.3,
      delay: at * GAP,
      lands: true,
    }));
  };
  switch (event.type) {
    case "draw":
      return copies(isOwn ? 0 : event.count, BACK).map((card, at) => ({
        ...into(seat, card),
        from: DECK,
        delay: at * GAP,
      }));
    case "drew":
      return (isOwn ? event.cards : []).map((card, at) => ({
        ...into(seat, card),
        from: DECK,
        delay: at * GAP,
      }));
    case "buy":
      return [
        ...spent,
        {
          card: "white",
          from: SUPPLY,
          to: `[data-whites="${seat}"] > svg:last-of-type`,
          lands: isOwn,
          delay: 0.3,
          beats: 0.7,
        },
      ];
    case "negate":
      return event.to === null
        ? spent
        : [{ ...into(event.to, BLACK), from: outOf(seat, BLACK), beats: 0.8 }];
    case "lay":
    case "trump":
      return lay([event.card]);
    case "counter":
      return lay([BLACK, event.card]);
    case "block":
      return event.discarded ? spent : lay([BLACK]);
    case "take":
      return [{ ...into(seat, event.card), from: ".laid.taken", delay: 0.4, beats: 0.6 }];
    case "penalty":
      return isOwn || event.to === table.seat
        ? []
        : [{ ...into(event.to, BACK), from: hand(seat) }];
    case "penalty card":
      return table.seat === null
        ? []
        : [{ ...into(event.to, event.card), from: outOf(seat, event.card) }];
    default:
      return spent;
  }
}

export function Flights({ table }: { table: ElementsTable }) {
  const flying = useRef<(Route & { id: number })[]>([]);
  flying.current = useMemo(() => {
    const earlier = flying.current.slice(-STILL_FLYING);
    const next = (earlier.at(-1)?.id ?? 0) + 1;
    const routes = table.before ? table.newEvents.flatMap((event) => routesOf(event, table)) : [];
    return [...earlier, ...routes.map((route, at) => ({ ...route, id: next + at }))];
  }, [table.version]);
  return flying.current.map(({ id, card, ...route }) => (
    <Flight key={id} {...route}>
      <CardPicture card={card} />
    </Flight>
  ));
}
