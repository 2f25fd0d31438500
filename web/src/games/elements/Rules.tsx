import { Rule } from "../../ui/Rule";
import { capital, counted, listed, numberWord, spelt } from "../../ui/words";
import {
  BACK,
  BLACK,
  boxOf,
  Card,
  coloursOf,
  copies,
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
  first: "That takes no more blacks.",
  defender: "Each of your cards takes another black.",
  both: "Each of those cards, theirs and yours, takes another black.",
};

function shedding({ purge_cost, purge_draw, negate, give_blacks }: Options): string {
  const blacks = spelt(purge_cost, BLACK);
  const purge = purge_draw
    ? `You may trade ${blacks} for ${spelt(purge_draw, "new card")}.`
    : `You may discard ${blacks}${purge_cost > 1 ? " together" : ""}, and draw nothing for it.`;
  const uses = `discard one of your blacks${give_blacks ? " or push it into a rival's hand" : ""}`;
  return negate === "spend"
    ? `${purge} And you may spend a white to ${uses}. The white goes back to the supply.`
    : `${purge} And each white can, once, ${uses}. The white then lies sideways, and still scores.`;
}

function dealing(options: Options): string {
  const { starting_hand, reshuffle, closing_turns } = options;
  const cards = Object.entries(boxOf(options)).map(([card, count]) => `${count} ${card}`);
  return [
    `The cards are ${listed(cards)}. The whites lie beside the deck.`,
    `Each player starts with ${counted(starting_hand, "card")}.`,
    reshuffle && "When the deck first runs out, the discards make a second one.",
    closing_turns
      ? "Whoever draws the last card finishes that turn. Each other player may then exchange once more, but not attack or give a black."
      : "Whoever draws the last card has the last turn.",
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
        {at ? "−1 point" : "+1 point"}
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
      <Rule title="Gain whites, lose blacks" box={BOX} figure={scoring}>
        When the deck runs out, you score your whites minus the blacks in your hand. On your turn
        you draw a card, make any exchanges,{" "}
        {hand_limit > 0 && `discard colour cards until you hold no more than ${hand_limit} cards, `}
        and may then attack. A tie goes to more whites, and then to more colour cards.
      </Rule>
      <Rule
        title="Buy whites"
        box={BOX}
        figure={[
          <Trade key="alike" given={copies(price, "red")} gained={["white"]} y={-37} />,
          <Trade key="mixed" given={colours} gained={["white"]} y={37} />,
        ]}
      >
        {price > 1
          ? `${capital(numberWord(price))} cards of one colour, or one of each colour, buy a white.`
          : "Any colour card buys a white."}
      </Rule>
      <Rule
        title="Shed blacks"
        box={BOX}
        figure={<Trade given={copies(purge_cost, BLACK)} gained={copies(purge_draw, BACK)} y={0} />}
      >
        {shedding(options)}
      </Rule>
      <Rule title="Attack" box={BOX} figure={combat}>
        You may attack a rival who has {numberWord(defending_hand)} or more cards, and at least as
        many whites as you. They lay a colour card. Lay the colour that beats it, or withdraw
        {options.withdraw_penalty && " and lose a random colour card to them"}. The winner takes one
        card that the loser laid. {trumpsInWords(colours)}.
      </Rule>
      <Rule
        title="Defend"
        box={BOX}
        figure={<Fan cards={["green", BLACK, trumpOf("red", colours)]} spread={48} turn={7} />}
      >
        When your card is beaten, you may block with a black, which you{" "}
        {options.discard_block ? "discard" : "keep"}, and nobody wins. Or counter with a black and a
        card that beats theirs: then you take turns to beat the latest card, until one of you does
        not. {FURTHER_TRUMPS[options.counter_cost]}
      </Rule>
      <p class="note">{dealing(options)}</p>
    </>
  );
}
