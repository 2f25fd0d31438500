/** How the match stands: its round, and what each player has. */

import { t } from "../../../locales";
import { rich } from "../../../locales/rich";
import { useSteps } from "../../../ui/hooks";
import { CountUp } from "../../../ui/table/motion";
import { PlayerLabel } from "../../../ui/table/Players";
import { formatNumber } from "../../../ui/words";
import { faceValue, TileIcon } from "../pieces/tiles";
import { type Options, type PlayerView, type SpectrumTable, TWO_PLAYER_ROUNDS } from "../types.gen";
import { COLLECTED_BY } from "./Flights";
import { boardMoveOf } from "./moves";

export function roundsOf({ rounds, players }: Options): number {
  return rounds || (players === 2 ? TWO_PLAYER_ROUNDS : players);
}

export function roundName(options: Options, round: number): string {
  const rounds = roundsOf(options);
  if (round <= rounds) return t("Round {round, number} of {rounds, number}", { round, rounds });
  return round > rounds + 1
    ? t("Bonus round {round, number}", { round: round - rounds })
    : t("Bonus round");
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
          {rich(
            "[the round's points follow] {total, number}<spoken> in all, and in this round: </spoken>",
            {
              total: view.totals[seat] ?? 0,
              spoken: (words) => <span class="spoken">{words}</span>,
            },
          )}
        </b>
      )}
      {view.seats.includes(seat) ? (
        <CountUp
          value={faceValue(collected.map((each) => each.tile))}
          format={(value) => `${hasTotal && value >= 0 ? "+" : ""}${formatNumber(value)}${mark}`}
        />
      ) : (
        t("[in place of the score of a player who is not in this round] out")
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
        const left = t(
          `{tiles, plural, one {# tile} other {# tiles}},
          {modifiers, plural, one {# modifier} other {# modifiers}} left`,
          { tiles: player.hand.length + player.stack.length, modifiers: player.modifiers.length },
        );
        return (
          <li key={seat}>
            <PlayerLabel table={table} seat={seat} />
            <p class="note">
              {left}
              {view.round > 1 && (
                <span>
                  {t("[points] {total, number} in all", { total: view.totals[seat] ?? 0 })}
                </span>
              )}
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
