import { Rule } from "../../ui/Rule";
import { BACK, BLACK, Card, COLOURS, copies, Fan } from "./pieces/cards";
import { TrumpCycle } from "./pieces/TrumpCycle";

const BOX = "-150 -75 300 150";

function Trade({ given, gained, y }: { given: string[]; gained: string[]; y: number }) {
  return (
    <g transform={`translate(0 ${y}) scale(0.68)`}>
      <g transform="translate(-70)">
        <Fan cards={given} spread={30} turn={3} />
      </g>
      <path class="arrow" d="M26 0h34m-9-8 9 8-9 8" />
      <g transform="translate(120)">
        <Fan cards={gained} spread={24} />
      </g>
    </g>
  );
}

export function Picture() {
  return (
    <svg viewBox="-125 -62 250 132" aria-hidden="true">
      <Fan cards={[BLACK, ...COLOURS, "white"]} spread={30} turn={8} />
    </svg>
  );
}

export function Rules() {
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
      <TrumpCycle />
      <Card card="green" transform="translate(118) rotate(5) scale(0.85)" />
    </>
  );
  return (
    <>
      <Rule title="Gain whites, lose blacks" box={BOX} figure={scoring}>
        When the deck runs out, you score your whites minus the blacks in your hand. On your turn
        you draw a card, make any exchanges, and may then attack. A tie goes to more whites, and
        then to more colour cards.
      </Rule>
      <Rule
        title="Buy whites"
        box={BOX}
        figure={[
          <Trade key="alike" given={copies(4, "red")} gained={["white"]} y={-37} />,
          <Trade key="mixed" given={COLOURS} gained={["white"]} y={37} />,
        ]}
      >
        Four cards of one colour, or one of each colour, buy a white.
      </Rule>
      <Rule
        title="Shed blacks"
        box={BOX}
        figure={<Trade given={copies(4, BLACK)} gained={copies(2, BACK)} y={0} />}
      >
        Four blacks trade for two new cards. And each white can, once, discard one of your blacks or
        push it into a rival's hand. The white then lies sideways, and still scores.
      </Rule>
      <Rule title="Attack" box={BOX} figure={combat}>
        You may attack a rival who has five or more cards, and at least as many whites as you. They
        lay a colour card. Lay the colour that beats it, or withdraw. The winner takes one card that
        the loser laid.
      </Rule>
      <Rule
        title="Defend"
        box={BOX}
        figure={<Fan cards={["green", BLACK, "blue"]} spread={48} turn={7} />}
      >
        When your card is beaten, you may block with a black, and nobody wins. Or counter with a
        black and a card that beats theirs: then you take turns to beat the latest card, until one
        of you does not.
      </Rule>
    </>
  );
}
