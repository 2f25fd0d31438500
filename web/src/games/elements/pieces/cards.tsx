import { classes } from "../../../ui/classes";
import { fillOf, inkOn, Marks, markCount } from "../../../ui/colours";
import { listed } from "../../../ui/words";

/** Each trumps the next, and the last trumps the first. */
export const COLOURS = ["red", "green", "yellow", "blue"];
export const BLACK = "black";
export const BACK = "back";

export const SYMBOLS: Record<string, string> = {
  red: "M1-20C3-10 14-5 14 6A14 14 0 0 1-14 6C-14 0-11-4-8-7-8-3-6-1-4 0-5-8-3-15 1-20z",
  green: "M15-18C17 2 8 15-9 14L-13 19-15 17-11 12C-17-4-5-16 15-18zM-7 10 7-8-9 8z",
  yellow: "M6-21-13 3H-2L-6 21 13-5H2z",
  blue: "M0-20C5-11 13-3 13 6A13 13 0 0 1-13 6C-13-3-5-11 0-20z",
  black: "M6-17A17 17 0 1 0 16 7 14 14 0 0 1 6-17z",
  white: "M0-20 5-5 18 0 5 5 0 20-5 5-18 0-5-5z",
  back: "M-19-28H19V20H-19zM-15-24V16H15V-24zM-8-12H-2V-6H-8zM2-12H8V-6H2zM-8-2H-2V4H-8zM2-2H8V4H2z",
};

export function trumpOf(colour: string): string {
  return COLOURS.at(COLOURS.indexOf(colour) - 1) ?? "";
}

/** Draws a card, centred on the origin of an SVG. An icon has a simpler face. */
export function Card({ card, isIcon }: { card: string; isIcon?: boolean }) {
  const marks = markCount(card);
  const ink = card === BACK ? "#a3add0" : card === BLACK ? "#c9cede" : inkOn(card);
  return (
    <g class={`card ${card}`}>
      <rect x="-30" y="-43" width="60" height="86" rx="7" fill={fillOf(card)} />
      <g transform={isIcon ? (marks ? "translate(0 -15)" : "scale(1.3)") : "translate(0 6)"}>
        <path d={SYMBOLS[card]} fill={ink} fill-rule="evenodd" opacity="0.88" />
      </g>
      {isIcon ? (
        <Marks colour={card} y={24} size={marks > 2 ? 15 : 23} />
      ) : (
        <Marks colour={card} x={5.7 * marks - 25.5} y={-32} size={10} />
      )}
    </g>
  );
}

/** A small card in running text. A white that has negated lies sideways. */
export function CardIcon({ card, isSideways }: { card: string; isSideways?: boolean }) {
  return (
    <svg
      class={classes("card-icon", { sideways: isSideways })}
      viewBox="-32 -45 64 90"
      aria-hidden="true"
    >
      <Card card={card} isIcon />
    </svg>
  );
}

export function CardIcons({ cards }: { cards: string[] }) {
  const kinds = [...new Set(cards)].map(
    (card) => `${cards.filter((each) => each === card).length} ${card}`,
  );
  return (
    <span class="card-icons" role="img" aria-label={listed(kinds)} aria-hidden={!cards.length}>
      {cards.map((card, at) => (
        <CardIcon key={at} card={card} />
      ))}
    </span>
  );
}

export function Fan({
  cards,
  spread,
  turn = 4,
}: {
  cards: string[];
  spread: number;
  turn?: number;
}) {
  return cards.map((card, at) => {
    const offset = at - (cards.length - 1) / 2;
    return (
      <g
        key={at}
        class="fanned"
        style={{
          transform: `translate(${offset * spread}px, ${Math.abs(offset)}px) rotate(${offset * turn}deg)`,
        }}
      >
        <Card card={card} />
      </g>
    );
  });
}

export function copies(count: number, card: string): string[] {
  return Array(count).fill(card);
}

export function priceOf(paid: string): string[] {
  return paid === "mixed" ? COLOURS : copies(4, paid);
}

/** Draws the order of trumps in a row. It highlights `trumped` and the colour that beats it. */
export function TrumpCycle({ trumped }: { trumped?: string }) {
  const row = [...COLOURS, "red"];
  const at = trumped ? row.lastIndexOf(trumped) : -1;
  return row.map((card, index) => (
    <g
      key={index}
      transform={`translate(${(index - 2) * 56})`}
      opacity={at < 0 || index === at || index === at - 1 ? 1 : 0.4}
    >
      <circle r="12" fill={fillOf(card)} />
      <Marks colour={card} size={card === "green" ? 9 : 12} />
      {index > 0 && (
        <text class="caption" x="-28" font-size="9.5">
          beats
        </text>
      )}
    </g>
  ));
}
