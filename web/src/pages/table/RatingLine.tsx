import type { Game } from "../../app/games";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { ratedIn, useEntries } from "../../player/standing";
import { ratingWords } from "../../player/words";
import { signed } from "../../ui/words";

/** Says what a rated game did to the player's rating. */
export function RatingLine({ game, id }: { game: Game; id: string }) {
  const [entries, failure] = useEntries(game.id);
  const [rated, done] = ratedIn(entries ?? []);
  const at = rated.findIndex((each) => each.id === id);
  const [before, after] = [rated[at - 1]?.rating, at < done ? rated[at]?.rating : undefined];
  const change = before && after && signed(Math.round(after.value) - Math.round(before.value));
  return (
    <p class="note tally-line" role="status">
      {after ? (
        <Link to={`/history?game=${game.id}`} kind="link">
          {change
            ? t("Your rating: {rating} ({change})", { rating: ratingWords(after), change })
            : t("Your first rating: {rating}", { rating: ratingWords(after) })}
        </Link>
      ) : (
        (failure ?? t("Working out your rating…"))
      )}
    </p>
  );
}
