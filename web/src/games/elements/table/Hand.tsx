import { t } from "../../../locales";
import { SvgBoard, SvgButton } from "../../../ui/controls/Svg";
import { BLACK, COLOURS, copies, Fan } from "../pieces/cards";
import { actionWith, may, type PickProps, uses } from "./picks";

/** A card's width, with the gap between two groups. */
const GROUP_WIDTH = 72;
const MAX_FANNED = 5;
/** The hand is drawn this wide. A fuller one closes up, and then shrinks. */
const WIDTH = 390;
const [MIN_SPREAD, MAX_SPREAD] = [5, 16];
/** The radius of the curve on which the cards lie. */
const RADIUS = 1300;
const NEW = t("[a tag on a card just drawn; keep it short] new");
const NEW_WIDTH = Math.max(38, 10 + 8 * NEW.length);

/** The player's cards, grouped by colour, without those laid in a combat. */
export function Hand({
  table,
  hand,
  picked,
  onPick,
}: PickProps & { hand: Record<string, number> }) {
  const { view, seat, legal } = table;
  const laid = view.combat?.laid.filter((each) => each.seat === seat) ?? [];
  const groups = [...COLOURS, BLACK].flatMap((card) => {
    const count = (hand[card] ?? 0) - laid.filter((each) => each.card === card).length;
    return count > 0 ? [{ card, count, behind: Math.min(count, MAX_FANNED) - 1 }] : [];
  });
  const allBehind = groups.reduce((sum, { behind }) => sum + behind, 0);
  const room = (WIDTH - groups.length * GROUP_WIDTH) / (allBehind || 1);
  const spread = Math.min(Math.max(room, MIN_SPREAD), MAX_SPREAD);
  const widths = groups.map(({ behind }) => GROUP_WIDTH + behind * spread);
  const widthOf = (count: number) => widths.slice(0, count).reduce((sum, each) => sum + each, 0);
  const whole = widthOf(groups.length);
  const box = Math.max(whole, WIDTH) + 16;

  const drawn = table.newEvents.flatMap((event) => (event.type === "drew" ? event.cards : []));
  const whyNot = (card: string) => {
    if (view.combat) return table.explainWhyNot(card === BLACK ? "block" : `trump ${card}`);
    if (card !== BLACK) return table.explainWhyNot(`buy ${card}`);
    table.explainWhyNot(may(legal, "discard") ? "discard black" : "negate");
  };
  return (
    <SvgBoard
      class="hand"
      data-hand={seat}
      viewBox={`${-box / 2} -60 ${box} 124`}
      label={t("Your hand")}
    >
      {!groups.length && (
        <text class="caption" font-size="15">
          {t("Your hand is empty")}
        </text>
      )}
      {groups.map(({ card, count, behind }, at) => {
        const action = actionWith(card, legal, picked);
        const width = widths[at] ?? 0;
        const x = widthOf(at) + (width - whole) / 2;
        const y = (x * x) / (2 * RADIUS) - (uses(picked, card) ? 10 : 0);
        const front = (behind * spread) / 2;
        return (
          <g
            key={card}
            class="fanned"
            style={{ transform: `translate(${x}px, ${y}px) rotate(${x / RADIUS}rad)` }}
          >
            <SvgButton
              kind="hand-group"
              data-card={card}
              label={groupLabel(card, count, drawn.includes(card))}
              lit={Boolean(action)}
              chosen={uses(picked, card)}
              onTap={() => (action ? onPick(action) : whyNot(card))}
            >
              <rect
                class="glow"
                x={1.5 - width / 2}
                y="-47.5"
                width={width - 3}
                height="96"
                rx="11"
              />
              <g>
                <Fan cards={copies(behind + 1, card)} spread={spread} turn={1} />
              </g>
              {drawn.includes(card) && (
                <g class="new" transform={`translate(${front + 8} -41)`}>
                  <rect x={-NEW_WIDTH / 2} y="-8" width={NEW_WIDTH} height="16" rx="8" />
                  <text font-size="12">{`${NEW} `}</text>
                </g>
              )}
              {count > 1 && (
                <g transform={`translate(0 42) rotate(${(-180 * x) / (Math.PI * RADIUS)})`}>
                  <circle class="badge" r="12" />
                  <text class="count" font-size="15">
                    {count}
                  </text>
                </g>
              )}
            </SvgButton>
          </g>
        );
      })}
    </SvgBoard>
  );
}

function groupLabel(card: string, count: number, hasNew: boolean): string {
  const held = t(
    "{count, plural, one {# {card, colour} card} other {# {card, colour} cards}} in your hand",
    { card, count },
  );
  return hasNew ? t("[a card] One is new: {held}", { held }) : held;
}
