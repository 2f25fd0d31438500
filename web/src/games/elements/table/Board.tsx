/** The middle of the table: a combat, or else the piles and the latest exchange. */

import { classes } from "../../../ui/classes";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { useIsRecent } from "../../../ui/hooks";
import { listed } from "../../../ui/words";
import { combatsIn, inWords, type LoggedCombat } from "../narration";
import { BACK, BLACK, Card, copies, Fan, priceOf, TrumpCycle, trumpOf } from "../pieces/cards";
import type { ElementsEvent, ElementsTable } from "../types.gen";
import type { PickProps } from "./Hand";

const SHOWN_EVENTS = ["buy", "purge", "negate", "discard", "attack"];
/** How far the card that is won slides toward its winner. */
const TAKE_DISTANCE = 140;
/** How long a finished move stays once it is the player's turn. */
const SHOW_MS = 2500;
const PILE_HELP: Record<string, string> = {
  Deck: "Each turn starts with a card from the deck. It is drawn for you.",
  Whites: "Each white scores a point. Buy one with four of a colour, or one of each.",
  Discards: "Spent cards go here.",
};

export function Board({ table, picked, onPick }: PickProps) {
  const { events, view, seat } = table;
  const latest = events.findLast((event) => SHOWN_EVENTS.includes(event.type));
  // A finished move stays until the next one, but soon gives way to the player's own turn.
  const isOwnTurn = seat !== null && table.toAct.includes(seat);
  const mayStay = useIsRecent(table.version, SHOW_MS) || !isOwnTurn;
  const isNew = (n = 0) => mayStay && n >= (table.newEvents[0]?.n ?? Number.POSITIVE_INFINITY);
  const combat = latest?.type === "attack" ? combatsIn(events.slice(latest.n - 1))[0] : undefined;
  const [verb, target] = picked?.split(" ") ?? [];
  let scene = <PilesScene table={table} />;
  if (verb === "attack" && seat !== null) {
    scene = (
      <CombatScene
        table={table}
        combat={{ attacker: seat, defender: Number(target), laid: [], events: [] }}
        picked={null}
        onPick={onPick}
      />
    );
  } else if (combat && (view.combat || isNew(combat.events.at(-1)?.n))) {
    scene = (
      <CombatScene key={latest?.n} table={table} combat={combat} picked={picked} onPick={onPick} />
    );
  } else if (latest && isNew(latest.n)) {
    scene = <ExchangeScene key={latest.n} table={table} event={latest} />;
  }
  return (
    <div class="table-middle">
      <SvgBoard viewBox="-172 0 344 172" label="The middle of the table">
        {scene}
      </SvgBoard>
    </div>
  );
}

function PilesScene({ table: { view, explain } }: { table: ElementsTable }) {
  const discards = Object.entries(view.discards).filter(([, count]) => count > 0);
  const piles: [string, number, string[]][] = [
    ["Deck", view.deck_size, copies(Math.min(view.deck_size, 3), BACK)],
    ["Whites", view.supply, copies(Math.min(view.supply, 3), "white")],
    [
      "Discards",
      discards.reduce((sum, [, count]) => sum + count, 0),
      discards.map(([card]) => card),
    ],
  ];
  return (
    <g class="scene">
      {piles.map(([name, count, cards], at) => (
        <SvgButton
          key={name}
          kind="pile"
          label={`${name}: ${count}${name === "Discards" && count ? `, ${listed(discards.map(([card, n]) => `${n} ${card}`))}` : ""}`}
          onTap={() => explain(PILE_HELP[name] ?? "")}
          transform={`translate(${(at - 1) * 104} 62)`}
        >
          <rect class="glow" x="-44" y="-46" width="88" height="114" rx="10" />
          <g transform="scale(0.9)">
            {cards.length ? (
              <Fan cards={cards} spread={at < 2 ? 3 : 7} turn={at < 2 ? 0 : 5} />
            ) : (
              <EmptySlot />
            )}
          </g>
          <text class="caption" y="56" font-size="12">
            {name} <tspan class="count">{count}</tspan>
          </text>
        </SvgButton>
      ))}
      <g transform="translate(0 150)">
        <TrumpCycle />
      </g>
    </g>
  );
}

function EmptySlot() {
  return <rect class="empty-slot" x="-30" y="-43" width="60" height="86" rx="7" />;
}

function ExchangeScene({ table, event }: { table: ElementsTable; event: ElementsEvent }) {
  let [given, gained]: [string[], string[]] = [[], []];
  if (event.type === "buy") [given, gained] = [priceOf(event.paid), ["white"]];
  if (event.type === "purge") [given, gained] = [copies(4, BLACK), copies(2, BACK)];
  if (event.type === "negate") given = ["white", BLACK];
  if (event.type === "discard") given = [event.card];
  const taker =
    event.type === "negate" && event.to !== null
      ? table.voice.shortened().name(event.to)
      : "Discards";
  return (
    <g class="scene">
      <text class="scene-label" y="22">
        {"seat" in event && table.voice.shortened().name(event.seat)}
      </text>
      <g transform="translate(-72 98)">
        <g class="paid">
          <Fan cards={given} spread={20} turn={6} />
        </g>
      </g>
      <path class="arrow" d="M8 98h30m-9-8 9 8-9 8" />
      <g transform="translate(96 98)">
        <g class="gained">
          {gained.length ? (
            <Fan cards={gained} spread={20} />
          ) : (
            <text class="scene-label">{taker}</text>
          )}
        </g>
      </g>
    </g>
  );
}

function CombatScene({ table, combat, picked, onPick }: PickProps & { combat: LoggedCombat }) {
  const { voice, seat, legal } = table;
  const sides =
    combat.attacker === seat
      ? [combat.attacker, combat.defender]
      : [combat.defender, combat.attacker];
  const [verb, colour = ""] = picked?.split(" ") ?? [];
  const adding =
    { lay: [colour], trump: [colour], counter: [BLACK, colour], block: [BLACK] }[verb ?? ""] ?? [];
  const laid = [
    ...combat.laid.map((each) => ({ ...each, isPicked: false })),
    ...adding.map((card) => ({ seat: seat ?? 0, card, isPicked: true })),
  ];
  const colours = laid.filter((each) => each.card !== BLACK);
  const latest = colours.at(-1);
  const isOpen = !combat.end && table.view.combat?.winner == null;
  const leader = combat.end?.type === "block" ? null : colours.length > 1 ? latest?.seat : null;

  return (
    <g class="scene">
      {sides.map((side, at) => {
        const cards = laid.filter((each) => each.seat === side);
        const step = Math.min(30, 62 / Math.max(cards.length - 1, 1));
        return (
          <g key={side} transform={`translate(${at ? 96 : -96})`}>
            <text class="scene-label" y="17">
              {voice.shortened().name(side)} {side === combat.attacker ? "attack" : "defend"}
              {side === seat ? "" : "s"}
            </text>
            {!cards.length && (
              <g transform="translate(0 80)">
                <EmptySlot />
              </g>
            )}
            {cards.map(({ card, isPicked }, index) => {
              const offset = index - (cards.length - 1) / 2;
              const action = `take ${card}`;
              const mayTake = side !== seat && legal.includes(action);
              const { end } = combat;
              const first = cards.findIndex((each) => each.card === card) === index;
              const isTaken =
                end?.type === "take" && end.loser === side && end.card === card && first;
              const across = isTaken ? (at ? -TAKE_DISTANCE : TAKE_DISTANCE) : 0;
              return (
                <g
                  key={index}
                  class="fanned"
                  style={{
                    transform: `translate(${offset * step + across}px, 80px) rotate(${offset * 4 + (at ? 2 : -2)}deg)`,
                  }}
                >
                  <SvgButton
                    kind={classes("laid", { preview: isPicked, "from-hand": side === seat })}
                    label={`${voice.name(side)} laid ${card}`}
                    lit={mayTake}
                    chosen={mayTake && picked === action}
                    onTap={() =>
                      mayTake
                        ? onPick(action)
                        : table.explain(
                            card === BLACK
                              ? "A black blocks, or pays for a counter."
                              : `Only ${trumpOf(card)} beats ${card}.`,
                          )
                    }
                  >
                    <rect class="glow" x="-34" y="-47" width="68" height="94" rx="10" />
                    <Card card={card} />
                  </SvgButton>
                </g>
              );
            })}
          </g>
        );
      })}
      {leader != null && combat.end?.type !== "take" && (
        <g transform="translate(0 74)">
          <path
            class="arrow"
            d="M-11 0h22m-8-7 8 7-8 7"
            transform={leader === sides[0] ? undefined : "scale(-1 1)"}
          />
          <text class="scene-label" y="20">
            beats
          </text>
        </g>
      )}
      {combat.end ? (
        <text class="scene-label" y="150">
          {inWords(combat.end, voice.shortened())}
        </text>
      ) : (
        <g transform="translate(0 150)">
          <TrumpCycle trumped={isOpen ? latest?.card : undefined} />
        </g>
      )}
    </g>
  );
}
