/** The middle of the table: the piles, and any combat. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../locales";
import { useRoving } from "../../../ui/access/focus";
import { classes } from "../../../ui/classes";
import { useIsRecent } from "../../../ui/hooks";
import { combatsIn, type LoggedCombat } from "../narration";
import { BACK, CARD_BOX, Card, coloursOf, countsInWords, trumpsInWords } from "../pieces/cards";
import { CYCLE_BOX, TrumpCycle } from "../pieces/TrumpCycle";
import type { PickProps } from "../table/picks";
import type { ElementsTable } from "../types.gen";
import { Combat } from "./Combat";
import { discardedIn } from "./Flights";

/** These begin a move, and so clear the combat before it. */
const MOVES = ["buy", "purge", "negate", "discard", "attack"];
/** How long a finished combat stays once it is the player's turn. */
const SHOW_MS = 2500;
const DISCARDS_DRAWN = 8;

export function Board({ table, picked, onPick }: PickProps) {
  const ref = useRef<HTMLDivElement>(null);
  const roving = useRoving(ref);
  const combat = useShownCombat(table, picked);
  const { deck_size, supply } = table.view;
  const colours = coloursOf(table.options);
  return (
    <div
      ref={ref}
      class={classes("table-middle", { "in-combat": combat })}
      role="application"
      aria-roledescription={t("board")}
      aria-label={t("The middle of the table")}
      {...roving}
    >
      <Pile
        kind="deck"
        name={t("[a pile of cards; 9 letters fit] Deck")}
        count={deck_size}
        onTap={() =>
          table.explain(t("Each turn draws a card for you. The game ends with the deck."))
        }
      >
        <Stack card={BACK} layers={Math.min(Math.ceil(deck_size / 10), 6)} />
      </Pile>
      {combat ? (
        <Combat key={combat.events[0]?.n} {...{ table, combat, picked, onPick }} />
      ) : (
        <div class="supply">
          <svg viewBox={CYCLE_BOX} role="img" aria-label={trumpsInWords(colours)}>
            <TrumpCycle colours={colours} />
          </svg>
          <Pile
            kind="whites"
            name={t("[a pile of cards; 9 letters fit] Whites")}
            count={supply}
            onTap={() =>
              table.explain(
                t(
                  `Each white scores a point. Buy one with {price, plural, one {one}
                  other {{price, spelt}}} of a colour, or one of each.`,
                  { price: table.options.price },
                ),
              )
            }
          >
            <Stack card="white" layers={Math.min(Math.ceil(supply / 6), 3)} />
          </Pile>
        </div>
      )}
      <Discards table={table} />
    </div>
  );
}

/** Returns the combat that is picked, under way or just over. */
function useShownCombat(table: ElementsTable, picked: string | null): LoggedCombat | undefined {
  const { events, newEvents, view, seat } = table;
  // A finished combat stays until the next move, but soon gives way to the player's own turn.
  const isOwnTurn = seat !== null && table.toAct.includes(seat);
  const mayStay = (useIsRecent(table.version, SHOW_MS) && !picked) || !isOwnTurn;
  const [verb, target] = picked?.split(" ") ?? [];
  if (verb === "attack" && seat !== null)
    return { attacker: seat, defender: Number(target), laid: [], events: [] };
  const latest = events.findLast((event) => MOVES.includes(event.type));
  const combat = latest?.type === "attack" ? combatsIn(events.slice(latest.n - 1))[0] : undefined;
  const isNew = (combat?.events.at(-1)?.n ?? 0) >= (newEvents[0]?.n ?? Number.POSITIVE_INFINITY);
  return view.combat || (mayStay && isNew) ? combat : undefined;
}

interface PileProps {
  kind: "deck" | "whites" | "discards";
  name: string;
  count: number;
  onTap(): void;
  children: ComponentChildren;
}

function Pile({ kind, name, count, onTap, children }: PileProps) {
  return (
    <button type="button" class={`pile roving ${kind}`} onClick={onTap}>
      <svg viewBox={CARD_BOX} aria-hidden="true">
        <rect class="empty-slot" x="-29" y="-42" width="58" height="84" rx="7" />
        {children}
      </svg>
      <span class="pile-label">
        <span>{name}</span> <b>{count}</b>
      </span>
    </button>
  );
}

function Stack({ card, layers }: { card: string; layers: number }) {
  return Array.from({ length: layers }, (_, at) => {
    const depth = layers - 1 - at;
    return <Card key={depth} card={card} transform={`translate(${depth} ${1.8 * depth})`} />;
  });
}

function Discards({ table: { view, events, options, explain } }: { table: ElementsTable }) {
  const kinds = Object.entries(view.discards).filter(([, count]) => count > 0);
  const count = kinds.reduce((sum, [, each]) => sum + each, 0);
  const fallen = events.flatMap((event) => discardedIn(event, options));
  const top = count ? fallen.slice(-Math.min(count, DISCARDS_DRAWN)) : [];
  const cards = countsInWords(kinds);
  return (
    <Pile
      kind="discards"
      name={t("[a pile of cards; 9 letters fit] Discards")}
      count={count}
      onTap={() =>
        explain(count ? t("Discarded: {cards, list}.", { cards }) : t("Spent cards go here."))
      }
    >
      {top.map((card, at) => {
        // Each card keeps the slant at which it fell.
        const place = count - top.length + at;
        return <Card key={place} card={card} transform={`rotate(${((place * 11) % 29) - 14})`} />;
      })}
    </Pile>
  );
}
