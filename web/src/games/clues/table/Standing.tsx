/** How a match stands: what it is played to, and how far each player has come. */
import { t } from "../../../locales";
import { CountUp } from "../../../ui/table/motion";
import type { CluesTable } from "../types.gen";

export function isMatch({ options }: CluesTable): boolean {
  return options.games > 1 || options.target > 0;
}

export function MatchLine({ table, game }: { table: CluesTable; game: number }) {
  const { target, games } = table.options;
  if (!isMatch(table)) return null;
  return (
    <p class="match-line">
      {target
        ? t("Game {game}, playing to {target, plural, one {# point} other {# points}}", {
            game,
            target,
          })
        : t("Game {game} of {games}", { game, games })}
    </p>
  );
}

/** What stands beside a seat's name: its points, and whether it has guessed or is out. */
export function Standing({ table, seat }: { table: CluesTable; seat: number }) {
  const { view, options } = table;
  const total = view.totals[seat] ?? 0;
  const hasGuessed = view.guesses.some((guess) => guess.seat === seat);
  const reveal = table.newEvents.find((event) => event.type === "reveal");
  return (
    <>
      {isMatch(table) && (
        <span class="points">
          <span>
            <CountUp value={total} from={total - (reveal?.points[seat] ?? 0)} />
            {options.target > 0 && <small>/{options.target}</small>}
          </span>
          {options.target > 0 && (
            <i class="progress" style={{ "--share": Math.min(total / options.target, 1) }} />
          )}
        </span>
      )}
      {view.forfeited.includes(seat) ? (
        t("[a player, of this game] out")
      ) : (
        // It keeps its room, so that the board does not jump when the chips would wrap.
        <span class="has-guessed">
          {hasGuessed && (
            <i role="img" aria-label={t("[a player] has guessed")}>
              ✓
            </i>
          )}
        </span>
      )}
    </>
  );
}
