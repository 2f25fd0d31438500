/** Today's dailies, and which of them are left to do. */
import type { Game } from "../../app/games";
import { GameScope } from "../../app/Page";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { dailyPath, useToday } from "../../player/daily/hooks";
import { begunOn, dayToFinish, streakIn } from "../../player/daily/underWay";
import { dayInWords } from "../../player/dates";
import { standingIn } from "../../player/standing";
import { MARKS, markOf } from "../../player/words";
import { classes } from "../../ui/classes";
import { useStorageChanges } from "../../ui/storage";

export function Today({ games }: { games: Game[] }) {
  const today = useToday();
  useStorageChanges();
  const dailies = games
    .filter(({ ui }) => ui.daily)
    .map((game) => {
      const { latestDays, latestRun } = standingIn(game.id);
      const entryOn = (day?: string) => latestDays.find(({ daily }) => daily.day === day);
      const yesterday = dayToFinish(game, today);
      // It comes first, since tomorrow it will be late.
      const day = yesterday && !entryOn(yesterday) ? yesterday : today;
      return { game, day, entry: entryOn(day), streak: streakIn(game, today, latestRun) };
    });
  const left = dailies.filter(({ entry }) => !entry).length;
  return (
    <section class="today-list" aria-labelledby="today">
      <header>
        <h2 id="today">{t("Today's dailies")}</h2>
        <span class="note">
          {dayInWords(today)} ·{" "}
          {left
            ? t("[dailies] {left, plural, other {# to play}}", { left })
            : t("[dailies] All played")}
        </span>
      </header>
      <ul>
        {dailies.map(({ game, day, entry, streak }) => {
          const { id, ui } = game;
          const toDo = () =>
            day < today
              ? t("[daily] Finish yesterday's")
              : begunOn(game, day)
                ? t("[with a daily] Go on")
                : t("[a daily, not begun] To play");
          const [mark, words] = entry ? MARKS[markOf(game, entry)] : [];
          const status = entry?.score === null ? t("[a daily] Played") : words;
          return (
            <li key={id}>
              <Link to={dailyPath(id, day)} kind={classes("daily-link", { done: entry })}>
                <GameScope game={game}>
                  <ui.Picture />
                </GameScope>
                <span>
                  <b>{ui.daily?.title}</b>{" "}
                  <em>
                    {mark && entry?.score !== null && <span aria-hidden="true">{mark} </span>}
                    {status ?? toDo()}
                  </em>{" "}
                  {streak > 0 && (
                    <span class="note">
                      {t("[days in a row] Streak: {streak, number}", { streak })}
                    </span>
                  )}
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
