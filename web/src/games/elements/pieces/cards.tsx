import { t } from "../../../locales";
import { type Box, boxIn } from "../../../ui/box";
import { classes } from "../../../ui/classes";
import { fillOf, inkOn } from "../../../ui/colours";
import { BOXES, type Options } from "../types.gen";

const BOX = boxIn(BOXES.default ?? "");
/** Each that is in play trumps the next, and the last trumps the first. */
export const COLOURS = ["red", "green", "yellow", "blue", "orange", "purple"];
export const BLACK = "black";
export const BACK = "back";

export const SYMBOLS: Record<string, string> = {
  red: "M1-20C3-10 14-5 14 6A14 14 0 0 1-14 6C-14 0-11-4-8-7-8-3-6-1-4 0-5-8-3-15 1-20z",
  green: "M15-18C17 2 8 15-9 14L-13 19-15 17-11 12C-17-4-5-16 15-18zM-7 10 7-8-9 8z",
  yellow: "M6-21-13 3H-2L-6 21 13-5H2z",
  blue: "M0-20C5-11 13-3 13 6A13 13 0 0 1-13 6C-13-3-5-11 0-20z",
  orange: "M-19 15-6-17 4 3 9-6 19 15z",
  purple: "M-10 12A9 9 0 0 1-11-6 11.5 11.5 0 0 1 11-4 8 8 0 0 1 11 12z",
  black: "M6-17A17 17 0 1 0 16 7 14 14 0 0 1 6-17z",
  white: "M0-20 5-5 18 0 5 5 0 20-5 5-18 0-5-5z",
  back: "M0-15 6-8 0-1-6-8zM0 1 6 8 0 15-6 8zM-7-7-1 0-7 7-13 0zM7-7 13 0 7 7 1 0z",
};
const LATTICE =
  "M-24-37h48v74h-48zM0-28 24 0 0 28-24 0zM-24-14-4-37M24-14 4-37M-24 14-4 37M24 14 4 37";

export function boxOf({ components }: Options): Box {
  return components ? boxIn(components) : BOX;
}

/** Returns the colours in play. The rulebook's four always are, even if a list has none. */
export function coloursIn(box: Box): string[] {
  return COLOURS.filter((colour) => colour in BOX || colour in box);
}

export function coloursOf(options: Options): string[] {
  return coloursIn(boxOf(options));
}

export function trumpOf(colour: string, colours: string[]): string {
  return colours.at(colours.indexOf(colour) - 1) ?? "";
}

/** Returns the sentence "Red beats green, green beats yellow…". */
export function trumpsInWords(colours: string[]): string {
  const pairs = [...colours.slice(1), ...colours.slice(0, 1)].map((card) =>
    t("[one of a list] {trump, colour} beats {card, colour}", {
      trump: trumpOf(card, colours),
      card,
    }),
  );
  return t("[a sentence that lists which colour beats which] {pairs, list, capital}.", { pairs });
}

/** Returns "3 red", "1 blue" and so on, as the items of a list. */
export function countsInWords(counts: [card: string, count: number][]): string[] {
  return counts.map(([card, count]) =>
    t("[cards, in a list] {count, plural, other {# {card, colour}}}", { card, count }),
  );
}

/** Draws a card's symbol, about 40 units across. No other sign names a colour in this game. */
export function Sign({ card, transform }: { card: string; transform?: string }) {
  const ink = card === BACK ? "#b9c3e6" : card === BLACK ? "#d5d9e8" : inkOn(card);
  return <path d={SYMBOLS[card]} fill={ink} fill-rule="evenodd" transform={transform} />;
}

interface CardProps {
  card: string;
  /** An icon has a simpler face. */
  isIcon?: boolean;
  transform?: string;
}

/** Draws a card, centred on the origin of an SVG. */
export function Card({ card, isIcon, transform }: CardProps) {
  const fill = card === BACK ? "#39457a" : fillOf(card);
  return (
    <g class={`card ${card}`} transform={transform}>
      <rect x="-30" y="-43" width="60" height="86" rx="7" fill={fill} />
      {!isIcon && card === BACK && <path class="lattice" d={LATTICE} />}
      {!isIcon && card !== BACK && (
        <>
          <circle r="23.5" />
          <Sign card={card} transform="translate(-21.5 -32.5) scale(0.33)" />
          <Sign card={card} transform="rotate(180) translate(-21.5 -32.5) scale(0.33)" />
        </>
      )}
      <Sign card={card} transform={isIcon ? "scale(1.45)" : "scale(0.9)"} />
    </g>
  );
}

/** The viewBox of one card. */
export const CARD_BOX = "-32 -45 64 90";

/** A card with its whole face, as large as its style makes it. */
export function CardPicture({ card }: { card: string }) {
  return (
    <svg class="card-picture" viewBox={CARD_BOX} aria-hidden="true">
      <Card card={card} />
    </svg>
  );
}

/** A small card in running text. A white that has negated lies sideways. */
export function CardIcon({ card, isSideways }: { card: string; isSideways?: boolean }) {
  return (
    <svg
      class={classes("card-icon", { sideways: isSideways })}
      viewBox={CARD_BOX}
      aria-hidden="true"
    >
      <Card card={card} isIcon />
    </svg>
  );
}

export function CardIcons({ cards }: { cards: string[] }) {
  const kinds = countsInWords(
    [...new Set(cards)].map((card) => [card, cards.filter((each) => each === card).length]),
  );
  return (
    <span
      class="card-icons"
      role="img"
      aria-label={t("{kinds, list}", { kinds })}
      aria-hidden={!cards.length}
    >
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

export function priceOf(paid: string, options: Options): string[] {
  return paid === "mixed" ? coloursOf(options) : copies(options.price, paid);
}
