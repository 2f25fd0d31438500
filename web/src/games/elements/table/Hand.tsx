import { Button } from "../../../ui/controls";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { counted } from "../../../ui/words";
import { BACK, BLACK, CardIcon, CardIcons, COLOURS, copies, Fan, priceOf } from "../pieces/cards";
import type { ElementsTable } from "../types.gen";

/** The props of a part of the table in which the player can pick an action. */
export interface PickProps {
  table: ElementsTable;
  /** The action that the player has picked and not yet played. */
  picked: string | null;
  onPick(action: string): void;
}

const GROUP_WIDTH = 84;
const MAX_FANNED = 5;
const COLOUR_VERBS = ["lay", "trump", "counter", "buy", "discard"];

/** Returns the legal action that a tap on this card in the hand picks. */
function actionWith(card: string, legal: string[]): string | undefined {
  const wanted =
    card === BLACK
      ? ["block", "purge", "negate"]
      : [...COLOUR_VERBS.map((verb) => `${verb} ${card}`), "buy mixed"];
  return wanted.find((action) => legal.includes(action));
}

/** Says whether the action would play or spend a card of this colour. */
function uses(action: string | null, card: string): boolean {
  const [verb = "", colour] = action?.split(" ") ?? [];
  if (card === BLACK) return ["block", "purge", "negate", "give", "counter"].includes(verb);
  return verb !== "take" && (colour === card || colour === "mixed");
}

/** The player's cards, grouped by colour, without those laid in a combat. */
export function Hand({
  table,
  hand,
  picked,
  onPick,
}: PickProps & { hand: Record<string, number> }) {
  const { view, seat, legal } = table;
  const laid = view.combat?.laid.filter((each) => each.seat === seat) ?? [];
  const groups = [...COLOURS, BLACK]
    .map((card) => ({
      card,
      count: (hand[card] ?? 0) - laid.filter((each) => each.card === card).length,
    }))
    .filter(({ count }) => count > 0);
  const drawn = table.newEvents.flatMap((event) => (event.type === "drew" ? event.cards : []));
  const whyNot = (card: string) => {
    if (!view.combat) return table.explainWhyNot(card === BLACK ? "negate" : `buy ${card}`);
    table.explainWhyNot(card === BLACK ? "block" : `trump ${card}`);
  };
  return (
    <SvgBoard
      class="hand"
      viewBox={`${-2.5 * GROUP_WIDTH} -66 ${5 * GROUP_WIDTH} 130`}
      label="Your hand"
    >
      {!groups.length && (
        <text class="caption" font-size="15">
          Your hand is empty
        </text>
      )}
      {groups.map(({ card, count }, at) => {
        const action = actionWith(card, legal);
        const offset = at - (groups.length - 1) / 2;
        return (
          <g
            key={card}
            class="fanned"
            style={{
              transform: `translate(${offset * GROUP_WIDTH}px, ${offset * offset * 1.5 - (uses(picked, card) ? 12 : 0)}px)`,
            }}
          >
            <SvgButton
              kind="hand-group"
              label={`${drawn.includes(card) ? "One is new: " : ""}${counted(count, `${card} card`)} in your hand`}
              lit={Boolean(action)}
              chosen={uses(picked, card)}
              onTap={() => (action ? onPick(action) : whyNot(card))}
            >
              <rect class="glow" x="-40.5" y="-52" width="81" height="106" rx="13" />
              <Fan
                cards={copies(Math.min(count, MAX_FANNED), card)}
                spread={count > 3 ? 2.6 : 5}
                turn={count > 3 ? 2.4 : 3.5}
              />
              {drawn.includes(card) && (
                <g class="new" transform="translate(0 -48)">
                  <rect x="-20" y="-9" width="40" height="18" rx="9" />
                  <text font-size="12">new </text>
                </g>
              )}
              <circle class="badge" cy="43" r="13" />
              <text class="count" y="43" font-size="16">
                {count}
              </text>
            </SvgButton>
          </g>
        );
      })}
    </SvgBoard>
  );
}

/** The picked action while the player has yet to choose which rival gets the black. */
export const GIVE = "give";
const PRICE_HELP = "Collect four of one colour, or one of each, and you can buy a white.";

/** A button for each exchange that the hand allows, showing its cost and its gain. */
export function Exchanges({ table, picked, onPick }: PickProps) {
  const actions = new Set(table.legal.map((action) => (action.startsWith(GIVE) ? GIVE : action)));
  const exchanges = [...actions].flatMap((action) => {
    const exchange = exchangeOf(action);
    return exchange ? [{ action, ...exchange }] : [];
  });
  return (
    <div class="exchanges">
      {exchanges.map(({ action, label, cost, gain }) => (
        <Button
          key={action}
          kind="exchange"
          label={label}
          pressed={picked?.startsWith(action) ?? false}
          onTap={() => onPick(action)}
        >
          <CardIcons cards={cost} />→{gain}
        </Button>
      ))}
      {!exchanges.length && !table.view.combat && table.view.supply > 0 && (
        <Button kind="price" onTap={() => table.explain(PRICE_HELP)}>
          <CardIcons cards={copies(4, "red")} /> or <CardIcons cards={priceOf("mixed")} /> buys{" "}
          <CardIcon card="white" /> (1 point)
        </Button>
      )}
    </div>
  );
}

function exchangeOf(action: string) {
  const [verb, paid = ""] = action.split(" ");
  switch (verb) {
    case "buy":
      return {
        label: `Trade ${paid === "mixed" ? "one of each colour" : `four ${paid}s`} for a white`,
        cost: priceOf(paid),
        gain: <CardIcon card="white" />,
      };
    case "purge":
      return {
        label: "Trade four blacks for two cards",
        cost: copies(4, BLACK),
        gain: <CardIcons cards={copies(2, BACK)} />,
      };
    case "negate":
      return { label: "Use a white to discard a black", cost: [BLACK], gain: " discard" };
    case GIVE:
      return { label: "Use a white to give a black to a rival", cost: [BLACK], gain: " a rival" };
  }
}
