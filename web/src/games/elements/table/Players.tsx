import { classes } from "../../../ui/classes";
import { CountUp } from "../../../ui/table/motion";
import { PlayerLabel } from "../../../ui/table/Players";
import { counted } from "../../../ui/words";
import { BACK, BLACK, CardIcon } from "../pieces/cards";
import type { ElementsTable, PlayerView } from "../types.gen";
import type { PickProps } from "./Hand";

export function Whites({ player: { whites, sideways } }: { player: PlayerView }) {
  return (
    <span class="card-icons">
      {Array.from({ length: whites }, (_, at) => (
        <CardIcon key={at} card="white" isSideways={at >= whites - sideways} />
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
      ? table.explain("Finish this combat first.")
      : table.explainWhyNot(action);
  return (
    <div class={classes("rivals", { many: rivals.length > 4 })}>
      {rivals.map((rival) => {
        const player = view.players[rival] as PlayerView;
        const action = `${verb} ${rival}`;
        const lit = table.legal.includes(action);
        const status = lit && verb === "give" ? "give a black" : attackStatus(player, own);
        return (
          <button
            key={rival}
            type="button"
            class={classes("rival", { lit, acting: table.toAct.includes(rival) })}
            aria-pressed={picked === action}
            onClick={() => (lit ? onPick(action) : whyNot(action))}
          >
            <span class="rival-name">
              <PlayerLabel table={table} seat={rival} />
            </span>
            <span class="holdings">
              <CardIcon card="white" />
              <CountUp value={player.whites} />
              <small>{player.whites === 1 ? "white" : "whites"}</small>
              <CardIcon card={BACK} />
              {player.hand_size}
              <small>in hand</small>
            </span>
            <small>{status}</small>
          </button>
        );
      })}
    </div>
  );
}

function attackStatus(rival: PlayerView, own?: PlayerView): string {
  if (rival.attackable) return "open to attack";
  if (!own) return "safe";
  return rival.whites < own.whites ? "fewer whites" : "too few cards";
}

/** A phone has no room to draw more whites than this, so it counts them instead. */
const MANY_WHITES = 6;

function WhiteCounts({ player: { whites, sideways } }: { player: PlayerView }) {
  const upright = whites - sideways;
  return (
    <span
      class="white-counts"
      role="img"
      aria-label={`${upright} upright and ${sideways} sideways`}
    >
      <CardIcon card="white" />
      {upright}
      <CardIcon card="white" isSideways />
      {sideways}
    </span>
  );
}

export function OwnScore({ table, player }: { table: ElementsTable; player: PlayerView }) {
  const blacks = player.hand?.[BLACK] ?? 0;
  return (
    <p class="own-score">
      {player.whites > MANY_WHITES ? <WhiteCounts player={player} /> : <Whites player={player} />}
      <span>
        {counted(player.whites, "white")} − {counted(blacks, BLACK)} ={" "}
        <b>
          <CountUp value={player.whites - blacks} />
        </b>
      </span>
      <span class="deck">Deck {table.view.deck_size}</span>
    </p>
  );
}
