/** The home page, and each game's rules page, which has the same buttons and links. */
import type { ComponentChildren } from "preact";
import { hrefOf } from "../../app/address";
import { IS_OFFLINE, offline } from "../../app/edition";
import type { Game } from "../../app/games";
import { Bar, GameScope } from "../../app/Page";
import { Link } from "../../app/router";
import { GAME_UIS } from "../../games";
import { t } from "../../locales";
import { latestEntries } from "../../player/database";
import { PassingAddress } from "../../player/PassingAddress";
import { useHistory } from "../../player/standing";
import { Button } from "../../ui/controls";
import { GameList } from "../history/GameList";
import { BackupButtons } from "../settings/BackupButtons";
import { SettingsButton } from "../settings/Settings";
import { ContinueLink, OpenTables, useOpenTables } from "./OpenTables";
import { Opponents, StartButtons } from "./PlayNow";
import { Today } from "./Today";

const MAX_FINISHED = 5;

export function Home({ games }: { games: Game[] }) {
  const listing = useOpenTables(games);
  return (
    <>
      <Bar>
        <ContinueLink {...listing} />
        <Link to="/history">{t("Your games")}</Link>
        <SettingsButton />
      </Bar>
      <main class="page">
        <header class="welcome">
          <h1>
            {games.length === GAME_UIS.length ? t("Four games of colour") : t("Games of colour")}
          </h1>
          <p>
            {IS_OFFLINE
              ? t("Play against bots, or with friends on this device. No account needed.")
              : t("Play against bots, or with friends on their phones. No account needed.")}
          </p>
          {offline.HomeStatus && <offline.HomeStatus />}
        </header>
        {listing.failure && (
          <p class="warning" role="alert">
            {t("Some of your games cannot be listed just now.")} {listing.failure}{" "}
            <Button kind="link" onTap={listing.reload}>
              {t("Try again")}
            </Button>
          </p>
        )}
        <Today games={games} />
        <PassingAddress>
          <BackupButtons isBare />
        </PassingAddress>
        <ul class="game-cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
        <OpenTables games={games} {...listing} />
        <FinishedGames games={games} />
        {games.map((game) => (
          <ExtraPageLinks key={game.id} game={game} />
        ))}
        <footer class="note">
          {t("Unofficial versions. Each game's rules page credits its designer.")}{" "}
          {IS_OFFLINE && <a href={hrefOf("licences.html")}>{t("Credits and licences")}</a>}
        </footer>
      </main>
    </>
  );
}

function playersOf({ player_counts }: Game): string {
  const [fewest = 1, ...more] = player_counts.map(({ players }) => players);
  return more.length
    ? t("{fewest, number}–{most, plural, one {# player} other {# players}}", {
        fewest,
        most: more.at(-1),
      })
    : t("{players, plural, one {# player} other {# players}}", { players: fewest });
}

function GameCard({ game }: { game: Game }) {
  const { Picture } = game.ui;
  return (
    <li class="game-card" data-game={game.id}>
      <GameScope game={game} class="game-picture">
        <Picture />
      </GameScope>
      <div class="game-text">
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
        <p class="note">
          {playersOf(game)} · <Link to={`/rules/${game.id}`}>{t("How to play")}</Link>
        </p>
        <StartButtons game={game} />
        <Opponents game={game} />
      </div>
    </li>
  );
}

function ExtraPageLinks({ game }: { game: Game }) {
  if (!game.ui.extraPages) return null;
  const { heading, pages } = game.ui.extraPages;
  const links = pages.map(({ id, title, blurb }) => ({ to: `/${game.id}/${id}`, title, blurb }));
  return <PageLinks heading={heading} links={links} />;
}

interface PageLink {
  to: string;
  title: string;
  blurb: string;
}

interface PageLinksProps {
  heading: string;
  links: PageLink[];
  /** Items that come before the links. */
  children?: ComponentChildren;
}

function PageLinks({ heading, links, children }: PageLinksProps) {
  return (
    <section class="page-links">
      <h2>{heading}</h2>
      <ul>
        {children}
        {links.map(({ to, title, blurb }) => (
          <li key={to}>
            <Link to={to} kind="page-link">
              <b>{title}</b>
              <span class="note">{blurb}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function FinishedGames({ games }: { games: Game[] }) {
  const [latest = []] = useHistory("latest", () => latestEntries(MAX_FINISHED));
  const links = [
    {
      to: "/history",
      title: t("Your games"),
      blurb: t("Your ratings, streaks and every finished game."),
    },
    {
      to: "/review",
      title: t("[the file of a game] Open a record"),
      blurb: t("Step through a saved game, with its secrets open."),
    },
  ];
  return (
    <PageLinks heading={t("Look back on a game")} links={links}>
      <GameList games={games} entries={latest} isMixed />
    </PageLinks>
  );
}

export function RulesPage({ game }: { game: Game }) {
  return (
    <GameScope game={game}>
      <Bar title={game.title} />
      <main class="page reading">
        <article class="panel">
          <h2 class="large">{t("How to play")}</h2>
          <game.ui.Rules />
          {game.credit && <p class="note">{game.credit}</p>}
        </article>
        <StartButtons game={game} />
        <Opponents game={game} />
        <ExtraPageLinks game={game} />
      </main>
    </GameScope>
  );
}
