import { classes } from "../../ui/classes";
import { Figure } from "../../ui/Figure";
import { SeatName } from "../../ui/Stage";
import { counted, figure } from "../../ui/words";
import { BACK, BLACK, Mini } from "./cards";
import type { ElementsTable } from "./narration";
import type { PlayerView } from "./view.gen";

export function Whites({ player: { whites, sideways } }: { player: PlayerView }) {
  return (
    <span class="minis">
      {Array.from({ length: whites }, (_, at) => (
        <Mini key={at} card="white" isSideways={at >= whites - sideways} />
      ))}
    </span>
  );
}

interface Props {
  table: ElementsTable;
  /** What touching a rival does now. */
  verb: "attack" | "give";
  picked: string | null;
  onPick(action: string): void;
}

/** Clockwise from the player's left, which is the order of play. */
export function Rivals({ table, verb, picked, onPick }: Props) {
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
        const standing = lit && verb === "give" ? "give a black" : standingOf(player, own);
        return (
          <button
            key={rival}
            type="button"
            class={classes("rival", { lit, acting: table.toAct.includes(rival) })}
            aria-pressed={picked === action}
            onClick={() => (lit ? onPick(action) : whyNot(action))}
          >
            <span class="rival-name">
              <SeatName table={table} seat={rival} />
            </span>
            <span class="holdings">
              <Mini card="white" />
              <Figure value={player.whites} />
              <small>{player.whites === 1 ? "white" : "whites"}</small>
              <Mini card={BACK} />
              {player.hand_size}
              <small>in hand</small>
            </span>
            <small>{standing}</small>
          </button>
        );
      })}
    </div>
  );
}

function standingOf(rival: PlayerView, own?: PlayerView): string {
  if (rival.attackable) return "open to attack";
  if (!own) return "safe";
  return rival.whites < own.whites ? "fewer whites" : "too few cards";
}

/** More than a phone has room to lay out. */
const MANY_WHITES = 6;

function PiledWhites({ player: { whites, sideways } }: { player: PlayerView }) {
  const upright = whites - sideways;
  return (
    <span class="piled" role="img" aria-label={`${upright} upright and ${sideways} sideways`}>
      <Mini card="white" />
      {upright}
      <Mini card="white" isSideways />
      {sideways}
    </span>
  );
}

export function Own({ table, player }: { table: ElementsTable; player: PlayerView }) {
  const blacks = player.hand?.[BLACK] ?? 0;
  return (
    <p class="own">
      {player.whites > MANY_WHITES ? <PiledWhites player={player} /> : <Whites player={player} />}
      <span>
        {counted(player.whites, "white")} − {counted(blacks, BLACK)} ={" "}
        <b>
          <Figure value={figure(player.whites - blacks)} />
        </b>
      </span>
      <span class="deck">Deck {table.view.deck_size}</span>
    </p>
  );
}
