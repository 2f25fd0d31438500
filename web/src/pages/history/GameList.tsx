import type { Game } from "../../app/games";
import { Link } from "../../app/router";
import { dayInWords, timeInWords } from "../../player/dates";
import { type Entry, firstAttempts } from "../../player/entries";
import { parWords, resultWords } from "../../player/words";
import { formatNumber, isolated, listed } from "../../ui/words";

function aboutWords(game: Game, entry: Entry, isRepeat: boolean): string {
  const { kind, daily, rating, names, bots, seat } = entry;
  if (daily && isRepeat) return `Daily of ${dayInWords(daily.day)}, a second attempt`;
  if (daily) {
    const day = `Daily of ${dayInWords(daily.day)}${daily.isOnTime ? "" : ", played late"}`;
    return daily.par ? `${day} · Par: ${parWords(game, daily.par)}` : day;
  }
  if (kind === "retry") return "Tried again from a review";
  if (kind === "rated") {
    const rival = `Rated, at level ${bots[1]}`;
    return rating ? `${rival} · Rating after it: ${formatNumber(Math.round(rating.value))}` : rival;
  }
  const others = names.filter((_, at) => at !== seat).map(isolated);
  return others.length ? `With ${listed(others)}` : "On your own";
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
