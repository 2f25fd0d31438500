/** The player's own page: each game's rating, dailies and finished games. */

import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../app/games";
import { Bar, ErrorMessage } from "../../app/Page";
import { go, Link, useQuery } from "../../app/router";
import { t } from "../../locales";
import { RatingChart, WinsChart } from "../../player/charts";
import { Days } from "../../player/daily/Days";
import { dailyPath } from "../../player/daily/hooks";
import { type Entry, oldestFirst } from "../../player/entries";
import { rungOf, suitedLevel } from "../../player/opponents";
import { isPassingAddress, PassingAddress } from "../../player/PassingAddress";
import { ratedIn, standingIn, useEntries } from "../../player/standing";
import { catchUp } from "../../player/tables";
import { marginOf, ratingNumber } from "../../player/words";
import { openTables } from "../../transport/unfinished";
import { Button, Segments } from "../../ui/controls";
import { useStorageChanges } from "../../ui/storage";
import { Opponents, StartButtons } from "../home/PlayNow";
import { BackupButtons } from "../settings/BackupButtons";
import { GameList } from "./GameList";

const GAMES_AT_FIRST = 10;
const MORE_GAMES = 50;

export function HistoryPage({ games }: { games: Game[] }) {
  const asked = useQuery().get("game");
  useStorageChanges();
  const offered = games.filter(({ id, ui }) => ui.daily || standingIn(id).games);
  const [mostPlayed] = [...offered].sort((a, b) => standingIn(b.id).games - standingIn(a.id).games);
  const game = offered.find(({ id }) => id === asked) ?? mostPlayed;
  useEffect(() => {
    openTables(Number.POSITIVE_INFINITY, true).then(() => catchUp(games, true));
  }, []);
  return (
    <>
      <Bar title={t("Your games")} />
      <main class="page history">
        <PassingAddress>
          <BackupButtons isBare />
        </PassingAddress>
        <Segments
          label={t("[which of the four] Game")}
          choices={offered.map(({ id, title, ui }) => [id, ui.daily?.title ?? title])}
          chosen={game?.id}
          onChoose={(id) => go(`/history?game=${id}`, { replaces: true })}
        />
        {game && <OfGame key={game.id} game={game} />}
        {!isPassingAddress() && (
          <section class="panel">
            <h2>{t("Kept on this device")}</h2>
            <BackupButtons />
          </section>
        )}
      </main>
    </>
  );
}

function OfGame({ game }: { game: Game }) {
  const [entries, failure] = useEntries(game.id);
  const [most, setMost] = useState(GAMES_AT_FIRST);
  if (!entries) return <ErrorMessage message={failure} />;
  const inOrder = [...entries].sort(oldestFirst);
  // A game that was tried again had been seen before.
  const played = inOrder.filter(({ seat, kind }) => seat !== null && kind !== "retry");
  return (
    <>
      <div class="columns">
        <section class="panel">
          <h2>{game.ladder.length ? t("Your rating") : t("Your play")}</h2>
          {game.ladder.length > 0 && <Rating game={game} entries={entries} />}
          <WinsChart played={played} />
          <StartButtons game={game} isBrief={entries.length > 0} />
          <Opponents game={game} />
        </section>
        {game.ui.daily && (
          <section class="panel">
            <h2>{t("Your dailies")}</h2>
            <Days game={game} />
            <Link to={dailyPath(game.id)} kind="button">
              {t("Today's daily")}
            </Link>
          </section>
        )}
      </div>
      <section class="page-links">
        <h2>
          {entries.length
            ? t("{games, plural, one {# finished game} other {# finished games}}", {
                games: entries.length,
              })
            : t("No finished games yet")}
        </h2>
        <ul>
          <GameList games={[game]} entries={inOrder.slice(-most).reverse()} />
        </ul>
        {entries.length > most && (
          <Button kind="link show-all repeatable" onTap={() => setMost(most + MORE_GAMES)}>
            {t("Show earlier games")}
          </Button>
        )}
      </section>
    </>
  );
}

function Rating({ game, entries }: { game: Game; entries: Entry[] }) {
  const [all, done] = ratedIn(entries);
  const rated = all.slice(0, done);
  const rating = rated.at(-1)?.rating;
  const waiting = done < all.length && (
    <p class="note">
      {t("Not rated yet: {games, plural, one {# game} other {# games}}.", {
        games: all.length - done,
      })}
    </p>
  );
  if (!rating)
    return (
      waiting || <p class="note">{t("You get one from your first Play now game against bots.")}</p>
    );
  const near = rungOf(game, suitedLevel(game));
  return (
    <>
      <p class="rating">
        <b>{ratingNumber(rating.value)}</b> ± {marginOf(rating)}
      </p>
      <p class="note">
        {t(
          "An estimate from {games, plural, one {# rated game} other {# rated games}} against bots.",
          { games: rating.games },
        )}{" "}
        {near &&
          t("{bot, name}, at {rating}, suits you best.", {
            bot: near.name,
            rating: ratingNumber(near.rating),
          })}
      </p>
      {waiting}
      <RatingChart rated={rated} />
    </>
  );
}
