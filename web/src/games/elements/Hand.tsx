import { Surface } from "../../ui/Surface";
import { Touch } from "../../ui/Touch";
import { counted } from "../../ui/words";
import { BLACK, COLOURS, Fan, times } from "./cards";
import type { ElementsTable } from "./narration";

const GROUP = 84;
const MOST_FANNED = 5;

/** The action that touching a colour in the hand stands for. */
function actionWith(card: string, legal: string[]): string | undefined {
  const wanted =
    card === BLACK
      ? ["block", "purge", "negate"]
      : ["lay", "trump", "counter", "buy", "discard"].map((verb) => `${verb} ${card}`);
  return [...wanted, ...(card === BLACK ? [] : ["buy mixed"])].find((action) =>
    legal.includes(action),
  );
}

/** Whether the action would play or spend a card of this colour. */
function uses(action: string | null, card: string): boolean {
  const [verb = "", colour] = action?.split(" ") ?? [];
  if (card === BLACK) return ["block", "purge", "negate", "give", "counter"].includes(verb);
  return verb !== "take" && (colour === card || colour === "mixed");
}

interface Props {
  table: ElementsTable;
  hand: Record<string, number>;
  picked: string | null;
  onPick(action: string): void;
}

/** Grouped by colour, without the cards that are on the stage. */
export function Hand({ table, hand, picked, onPick }: Props) {
  const { view, seat, legal } = table;
  const laid = view.combat?.laid.filter((each) => each.seat === seat) ?? [];
  const groups = [...COLOURS, BLACK]
    .map((card) => ({
      card,
      count: (hand[card] ?? 0) - laid.filter((each) => each.card === card).length,
    }))
    .filter(({ count }) => count > 0);
  const drawn = table.fresh.flatMap((event) => (event.type === "drew" ? event.cards : []));
  const whyNot = (card: string) => {
    if (!view.combat) return table.explainWhyNot(card === BLACK ? "negate" : `buy ${card}`);
    table.explainWhyNot(card === BLACK ? "block" : `trump ${card}`);
  };
  return (
    <Surface class="hand" viewBox={`${-2.5 * GROUP} -66 ${5 * GROUP} 130`} label="Your hand">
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
              transform: `translate(${offset * GROUP}px, ${offset * offset * 1.5 - (uses(picked, card) ? 12 : 0)}px)`,
            }}
          >
            <Touch
              kind="group"
              label={`${drawn.includes(card) ? "One is new: " : ""}${counted(count, `${card} card`)} in your hand`}
              lit={Boolean(action)}
              chosen={uses(picked, card)}
              onTap={() => (action ? onPick(action) : whyNot(card))}
            >
              <rect class="glow" x="-40.5" y="-52" width="81" height="106" rx="13" />
              <Fan
                cards={times(Math.min(count, MOST_FANNED), card)}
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
            </Touch>
          </g>
        );
      })}
    </Surface>
  );
}
