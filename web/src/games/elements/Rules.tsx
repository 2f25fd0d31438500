import { t } from "../../locales";
import { Rule } from "../../ui/Rule";
import {
  BACK,
  BLACK,
  boxOf,
  Card,
  coloursOf,
  copies,
  countsInWords,
  Fan,
  trumpOf,
  trumpsInWords,
} from "./pieces/cards";
import { TrumpCycle } from "./pieces/TrumpCycle";
import { DEFAULTS, type Options } from "./types.gen";

const BOX = "-150 -75 300 150";

function Trade({ given, gained, y }: { given: string[]; gained: string[]; y: number }) {
  // A fan of many cards closes up, so as to stay clear of the arrow.
  const spread = (cards: string[], widest: number, width: number) =>
    Math.min(widest, width / (cards.length - 1));
  if (!gained.length) return <Fan cards={given} spread={30} turn={3} />;
  return (
    <g transform={`translate(0 ${y}) scale(0.68)`}>
      <g transform="translate(-70)">
        <Fan cards={given} spread={spread(given, 30, 110)} turn={3} />
      </g>
      <path class="arrow" d="M26 0h34m-9-8 9 8-9 8" />
      <g transform="translate(120)">
        <Fan cards={gained} spread={spread(gained, 24, 30)} />
      </g>
    </g>
  );
}

export function Picture() {
  return (
    <svg viewBox="-125 -62 250 132" aria-hidden="true">
      <Fan cards={[BLACK, ...coloursOf(DEFAULTS), "white"]} spread={30} turn={8} />
    </svg>
  );
}

const FURTHER_TRUMPS: Record<Options["counter_cost"], string> = {
  first: t("That takes no more blacks."),
  defender: t("Each of your cards takes another black."),
  both: t("Each of those cards, theirs and yours, takes another black."),
};

function purging({ purge_cost: blacks, purge_draw: cards }: Options): string {
  if (!cards)
    return t(
      `You may discard {blacks, plural, one {one black} other {{blacks, spelt} blacks together}},
      and draw nothing for it.`,
      { blacks },
    );
  return t(
    `You may trade {blacks, plural, one {one black} other {{blacks, spelt} blacks}} for
    {cards, plural, one {one new card} other {{cards, spelt} new cards}}.`,
    { blacks, cards },
  );
}

function negating({ negate, give_blacks: mayGive }: Options): string {
  if (negate === "spend")
    return t(
      `And you may spend a white to discard one of your {mayGive, select,
      true {blacks or push it into a rival's hand} other {blacks}}. The white goes back to the
      supply.`,
      { mayGive },
    );
  return t(
    `And each white can, once, discard one of your {mayGive, select,
    true {blacks or push it into a rival's hand} other {blacks}}. The white then lies sideways, and
    still scores.`,
    { mayGive },
  );
}

function dealing(options: Options): string {
  const { starting_hand, reshuffle, closing_turns } = options;
  return [
    t("The cards are {cards, list}. The whites lie beside the deck.", {
      cards: countsInWords(Object.entries(boxOf(options))),
    }),
    t("Each player starts with {cards, plural, one {# card} other {# cards}}.", {
      cards: starting_hand,
    }),
    reshuffle && t("When the deck first runs out, the discards make a second one."),
    closing_turns
      ? t(
          `Whoever draws the last card finishes that turn. Each other player may then exchange once
          more, but not attack or give a black.`,
        )
      : t("Whoever draws the last card has the last turn."),
  ]
    .filter(Boolean)
    .join(" ");
}

export function Rules({ options = DEFAULTS }: { options?: Options }) {
  const { price, purge_cost, purge_draw, defending_hand, hand_limit } = options;
  const colours = coloursOf(options);
  const scoring = ["white", BLACK].map((card, at) => (
    <g key={card} transform={`translate(${at * 110 - 55} -14)`}>
      <Card card={card} />
      <text class="scene-label" y="64">
        {at ? t("−1 point") : t("+1 point")}
      </text>
    </g>
  ));
  const combat = (
    <>
      <Card card="red" transform="translate(-118) rotate(-5) scale(0.85)" />
      <TrumpCycle colours={colours} />
      <Card card="green" transform="translate(118) rotate(5) scale(0.85)" />
    </>
  );
  return (
    <>
      <Rule title={t("Gain whites, lose blacks")} box={BOX} figure={scoring}>
        {t("When the deck runs out, you score your whites minus the blacks in your hand.")}{" "}
        {hand_limit
          ? t(
              `On your turn you draw a card, make any exchanges, discard colour cards until you hold
              no more than {limit, plural, other {# cards}}, and may then attack.`,
              { limit: hand_limit },
            )
          : t("On your turn you draw a card, make any exchanges, and may then attack.")}{" "}
        {t("A tie goes to more whites, and then to more colour cards.")}
      </Rule>
      <Rule
        title={t("Buy whites")}
        box={BOX}
        figure={[
          <Trade key="alike" given={copies(price, "red")} gained={["white"]} y={-37} />,
          <Trade key="mixed" given={colours} gained={["white"]} y={37} />,
        ]}
      >
        {price > 1
          ? t(
              `[price is 2 or more] {price, spelt, capital} cards of one colour, or one of each
              colour, buy a white.`,
              { price },
            )
          : t("Any colour card buys a white.")}
      </Rule>
      <Rule
        title={t("Shed blacks")}
        box={BOX}
        figure={<Trade given={copies(purge_cost, BLACK)} gained={copies(purge_draw, BACK)} y={0} />}
      >
        {purging(options)} {negating(options)}
      </Rule>
      <Rule title={t("[a rule's heading] Attack")} box={BOX} figure={combat}>
        {t(
          `You may attack a rival who has {cards, plural, one {one or more cards}
          other {{cards, spelt} or more cards}}, and at least as many whites as you. They lay a
          colour card. Lay the colour that beats it, or {hasPenalty, select,
          true {withdraw and lose a random colour card to them} other {withdraw}}. The winner takes
          one card that the loser laid.`,
          { cards: defending_hand, hasPenalty: options.withdraw_penalty },
        )}{" "}
        {trumpsInWords(colours)}
      </Rule>
      <Rule
        title={t("[a rule's heading] Defend")}
        box={BOX}
        figure={<Fan cards={["green", BLACK, trumpOf("red", colours)]} spread={48} turn={7} />}
      >
        {t(
          `When your card is beaten, you may block with a black, which you {isDiscarded, select,
          true {discard} other {keep}}, and nobody wins. Or counter with a black and a card that
          beats theirs: then you take turns to beat the latest card, until one of you does not.`,
          { isDiscarded: options.discard_block },
        )}{" "}
        {FURTHER_TRUMPS[options.counter_cost]}
      </Rule>
      <p class="note">{dealing(options)}</p>
    </>
  );
}
