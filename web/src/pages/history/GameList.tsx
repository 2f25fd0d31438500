import type { Game } from "../../app/games";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { dayInWords, timeInWords } from "../../player/dates";
import { type Entry, firstAttempts } from "../../player/entries";
import { parWords, ratingNumber, resultWords } from "../../player/words";

function aboutWords(game: Game, entry: Entry, isRepeat: boolean): string {
  const { kind, daily, rating, names, bots, seat } = entry;
  if (daily) {
    const date = dayInWords(daily.day);
    if (isRepeat) return t("Daily of {date}, a second attempt", { date });
    const day = daily.isOnTime
      ? t("Daily of {date}", { date })
      : t("Daily of {date}, played late", { date });
    return daily.par ? `${day} · ${t("Par: {par}", { par: parWords(game, daily.par) })}` : day;
  }
  if (kind === "retry") return t("Tried again from a review");
  if (kind === "rated") {
    const rival = t("Rated, at level {level, level}", { level: bots[1] });
    if (!rating) return rival;
    return `${rival} · ${t("Rating after it: {rating}", { rating: ratingNumber(rating.value) })}`;
  }
  const others = names.filter((_, at) => at !== seat);
  return others.length ? t("With {others, name}", { others }) : t("On your own");
}

interface Props {
  games: Game[];
  entries: Entry[];
  /** Whether the list has several games, so that each row names its own. */
  isMixed?: boolean;
}

/** Finished games, each of which leads to its review. */
export function GameList({ games, entries, isMixed }: Props) {
  const firstOf = ({ id }: Game) => firstAttempts(entries.filter(({ game }) => game === id));
  const firsts = new Set<Entry>(games.flatMap((game) => [...firstOf(game).values()]));
  return entries.map((entry) => {
    const game = games.find((each) => each.id === entry.game);
    const result = game && resultWords(game, entry);
    return (
      game && (
        <li key={entry.id}>
          <Link to={`/review/${entry.id}`} kind="page-link">
            <b>{isMixed ? `${game.ui.daily?.title ?? game.title} · ${result}` : result}</b>
            <span class="note">
              {aboutWords(game, entry, !firsts.has(entry))}
              <br />
              {timeInWords(entry.at)}
            </span>
          </Link>
        </li>
      )
    );
  });
}
