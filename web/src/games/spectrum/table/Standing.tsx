/** How the match stands: its round, and what each player has. */
import { useSteps } from "../../../ui/hooks";
import { CountUp } from "../../../ui/table/motion";
import { PlayerLabel } from "../../../ui/table/Players";
import { counted, formatNumber } from "../../../ui/words";
import { faceValue, TileIcon } from "../pieces/tiles";
import type { Options, PlayerView, SpectrumTable } from "../types.gen";
import { COLLECTED_BY } from "./Flights";
import { boardMoveOf } from "./moves";

const TWO_PLAYER_ROUNDS = 3;

export function roundsOf({ rounds, players }: Options): number {
  return rounds || (players === 2 ? TWO_PLAYER_ROUNDS : players);
}

export function roundName(options: Options, round: number): string {
  const rounds = roundsOf(options);
  if (round > rounds) return round > rounds + 1 ? `Bonus round ${round - rounds}` : "Bonus round";
  return `Round ${round} of ${rounds}`;
}

/**
 * Shows the face value of what a player has collected, under their total from earlier rounds. A
 * question mark is added if a tile holds a modifier, since those count only at scoring.
 */
export function Score({ table, seat }: { table: SpectrumTable; seat: number }) {
  const { view, before } = table;
  const isCollecting = Boolean(boardMoveOf(table)?.collected.length);
  const [hasArrived] = useSteps(table.version, Number(isCollecting), table.beat * COLLECTED_BY);
  const shown = isCollecting && !hasArrived && before ? before : view;
  const { collected } = shown.players[seat] as PlayerView;
  const mark = collected.some((each) => each.modifier) ? "?" : "";
  const hasTotal = view.round > 1;
  return (
    <span class="score" data-seat={seat}>
      {hasTotal && (
        <b>
          {formatNumber(view.totals[seat] ?? 0)}
          <span class="spoken"> in all, and in this round: </span>
        </b>
      )}
      {view.seats.includes(seat) ? (
        <CountUp
          value={faceValue(collected.map((each) => each.tile))}
          format={(value) => `${hasTotal && value >= 0 ? "+" : ""}${formatNumber(value)}${mark}`}
        />
      ) : (
        "out"
      )}
    </span>
  );
}

/** Lists what each player has collected in this round, and how many pieces they have left. */
export function Collected({ table }: { table: SpectrumTable }) {
  const { view } = table;
  return (
    <ul class="collected-list">
      {view.seats.map((seat) => {
        const player = view.players[seat] as PlayerView;
        const left = `${counted(player.hand.length + player.stack.length, "tile")}, ${counted(player.modifiers.length, "modifier")} left`;
        return (
          <li key={seat}>
            <PlayerLabel table={table} seat={seat} />
            <p class="note">
              {left}
              {view.round > 1 && <span>{formatNumber(view.totals[seat] ?? 0)} in all</span>}
            </p>
            <div class="result-pieces">
              {player.collected.map(({ tile, modifier }, at) => (
                <TileIcon key={at} tile={tile} inside={modifier?.name} />
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
