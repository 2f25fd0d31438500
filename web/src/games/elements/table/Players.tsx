import { t } from "../../../locales";
import { rich } from "../../../locales/rich";
import { classes } from "../../../ui/classes";
import { CountUp } from "../../../ui/table/motion";
import { PlayerLabel, SeatFace } from "../../../ui/table/Players";
import { BACK, BLACK, Card, CardIcon } from "../pieces/cards";
import { Swords } from "../pieces/TrumpCycle";
import type { ElementsTable, PlayerView } from "../types.gen";
import type { PickProps } from "./picks";

/** A rival's hand is drawn with no more cards than this. */
const MAX_BACKS = 7;
/** With more rivals than this, each is drawn smaller. */
const FEW_RIVALS = 3;

interface HoldingProps {
  player: PlayerView;
  seat: number;
}

export function Whites({ player: { whites, sideways }, seat }: HoldingProps) {
  return (
    <span class="card-icons" data-whites={seat}>
      {Array.from({ length: whites }, (_, at) => (
        <CardIcon key={at} card="white" isSideways={at < sideways} />
      ))}
    </span>
  );
}

/** The rivals, clockwise from the player's left, in the order of play. A tap picks `verb` on one. */
export function Rivals({ table, verb, picked, onPick }: PickProps & { verb: "attack" | "give" }) {
  const { view, seat } = table;
  const count = view.players.length;
  const own = seat === null ? undefined : view.players[seat];
  const rivals = view.players
    .map((_, at) => (at + (seat ?? -1) + 1) % count)
    .filter((each) => each !== seat);
  const whyNot = (action: string) =>
    view.combat && table.legal.length
      ? table.explain(t("Finish this combat first."))
      : table.explainWhyNot(action);
  return (
    <div class={classes("rivals", { many: rivals.length > FEW_RIVALS })}>
      {rivals.map((rival) => {
        const player = view.players[rival] as PlayerView;
        const action = `${verb} ${rival}`;
        const lit = table.legal.includes(action);
        const status =
          lit && verb === "give"
            ? t("[under a rival's name; keep it short] give a black")
            : attackStatus(player, own);
        return (
          <button
            key={rival}
            type="button"
            class={classes("rival", { lit, acting: table.toAct.includes(rival) })}
            aria-pressed={picked === action}
            onClick={() => (lit ? onPick(action) : whyNot(action))}
          >
            <PlayerLabel table={table} seat={rival} />
            <span class="holdings">
              <Backs player={player} seat={rival} />
              {rich(
                "[cards; a phone hides the small words] {cards, number}<small> in hand </small>",
                { cards: player.hand_size },
              )}
              <span data-whites={rival}>
                <CardIcon card="white" />
              </span>
              {rich(
                `[count is their number; a phone hides the small words]
                {count}<small> {whites, plural, one {white} other {whites}} </small>`,
                { count: <CountUp value={player.whites} />, whites: player.whites },
              )}
            </span>
            <small class="standing">
              {player.attackable && verb === "attack" && <Swords />}
              <span>{status}</span>
            </small>
          </button>
        );
      })}
    </div>
  );
}

function attackStatus(rival: PlayerView, own?: PlayerView): string {
  if (rival.attackable) return t("[under a rival's name; keep it short] open to attack");
  if (!own) return t("[under a rival's name; keep it short] safe");
  return rival.whites < own.whites
    ? t("[under a rival's name; keep it short] fewer whites")
    : t("[under a rival's name; keep it short] too few cards");
}

function Backs({ player, seat }: HoldingProps) {
  const count = Math.min(player.hand_size, MAX_BACKS);
  return (
    <svg class="backs" data-hand={seat} viewBox="-75 -50 150 108" aria-hidden="true">
      {!count && <rect class="empty-slot" x="-30" y="-43" width="60" height="86" rx="7" />}
      {Array.from({ length: count }, (_, at) => (
        <Card
          key={at}
          card={BACK}
          isIcon
          transform={`rotate(${(at - (count - 1) / 2) * 8} 0 85)`}
        />
      ))}
    </svg>
  );
}

/** A phone has no room to draw more whites than this, so it counts them instead. */
const MANY_WHITES = 5;

function WhiteCounts({ player: { whites, sideways }, seat }: HoldingProps) {
  const upright = whites - sideways;
  return (
    <span
      class="white-counts"
      data-whites={seat}
      role="img"
      aria-label={t(
        "[white cards] {sideways, plural, other {# sideways}} and {upright, plural, other {# upright}}",
        { sideways, upright },
      )}
    >
      <CardIcon card="white" isSideways />
      {sideways}
      <CardIcon card="white" />
      {upright}
    </span>
  );
}

export function scoreInWords(whites: number, blacks: number): string {
  return t(
    `{whites, plural, one {# white} other {# whites}} −
    {blacks, plural, one {# black} other {# blacks}}`,
    { whites, blacks },
  );
}

export function OwnScore({ table, ...own }: HoldingProps & { table: ElementsTable }) {
  const { whites, hand } = own.player;
  const blacks = hand?.[BLACK] ?? 0;
  return (
    <p class={classes("own-score", { acting: table.toAct.includes(own.seat) })}>
      <SeatFace table={table} seat={own.seat} />
      {whites > MANY_WHITES ? <WhiteCounts {...own} /> : <Whites {...own} />}
      <span>{scoreInWords(whites, blacks)} =</span>{" "}
      <b>
        <CountUp value={whites - blacks} />
      </b>
    </p>
  );
}
