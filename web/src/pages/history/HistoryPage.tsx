/** The player's own page: each game's rating, dailies and finished games. */
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../app/games";
import { Bar, ErrorMessage } from "../../app/Page";
import { go, Link, useQuery } from "../../app/router";
import { RatingChart, WinsChart } from "../../player/charts";
import { Days } from "../../player/daily/Days";
import { dailyPath } from "../../player/daily/hooks";
import { type Entry, oldestFirst } from "../../player/entries";
import { rungOf, suitedLevel } from "../../player/opponents";
import { isPassingAddress, PassingAddress } from "../../player/PassingAddress";
import { ratedIn, standingIn, useEntries } from "../../player/standing";
import { catchUp } from "../../player/tables";
import { marginOf } from "../../player/words";
import { openTables } from "../../transport/unfinished";
import { Button, Segments } from "../../ui/controls";
import { useStorageChanges } from "../../ui/storage";
import { counted, formatNumber } from "../../ui/words";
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
      <Bar title="Your games" />
      <main class="page history">
        <PassingAddress>
          <BackupButtons isBare />
        </PassingAddress>
        <Segments
          label="Game"
          choices={offered.map(({ id, title, ui }) => [id, ui.daily?.title ?? title])}
          chosen={game?.id}
          onChoose={(id) => go(`/history?game=${id}`, { replaces: true })}
        />
        {game && <OfGame key={game.id} game={game} />}
        {!isPassingAddress() && (
          <section class="panel">
            <h2>Kept on this device</h2>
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
          <h2>{game.ladder.length ? "Your rating" : "Your play"}</h2>
          {game.ladder.length > 0 && <Rating game={game} entries={entries} />}
          <WinsChart played={played} />
          <StartButtons game={game} isBrief={entries.length > 0} />
          <Opponents game={game} />
        </section>
        {game.ui.daily && (
          <section class="panel">
            <h2>Your dailies</h2>
            <Days game={game} />
            <Link to={dailyPath(game.id)} kind="button">
              Today's daily
            </Link>
          </section>
        )}
      </div>
      <section class="page-links">
        <h2>
          {entries.length ? counted(entries.length, "finished game") : "No finished games yet"}
        </h2>
        <ul>
          <GameList games={[game]} entries={inOrder.slice(-most).reverse()} />
        </ul>
        {entries.length > most && (
          <Button kind="link show-all repeatable" onTap={() => setMost(most + MORE_GAMES)}>
            Show earlier games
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
    <p class="note">Not rated yet: {counted(all.length - done, "game")}.</p>
  );
  if (!rating)
    return waiting || <p class="note">You get one from your first Play now game against bots.</p>;
  const near = rungOf(game, suitedLevel(game));
  return (
    <>
      <p class="rating">
        <b>{formatNumber(Math.round(rating.value))}</b> ± {marginOf(rating)}
      </p>
      <p class="note">
        An estimate from {counted(rating.games, "rated game")} against bots.{" "}
        {near && `${near.name}, at ${formatNumber(near.rating)}, suits you best.`}
      </p>
      {waiting}
      <RatingChart rated={rated} />
    </>
  );
}
