/** The home page, and each game's rules page, which has the same buttons and links. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hrefOf } from "../../app/address";
import { IS_OFFLINE, offline } from "../../app/edition";
import { againstBots, type Game } from "../../app/games";
import { Bar, ErrorMessage, GameScope } from "../../app/Page";
import { Link } from "../../app/router";
import { GAME_UIS } from "../../games";
import { useAsking } from "../../transport/hooks";
import { heldSeats, openTable } from "../../transport/seats";
import { Button } from "../../ui/controls";
import { counted } from "../../ui/words";
import { SettingsButton } from "../settings/Settings";
import { ContinueLink, dateOf, OpenTables, useOpenTables } from "./OpenTables";

const MAX_FINISHED = 5;

export function Home({ games }: { games: Game[] }) {
  const listing = useOpenTables();
  return (
    <>
      <Bar>
        <ContinueLink {...listing} />
        <SettingsButton />
      </Bar>
      <main class="page">
        <header class="welcome">
          <h1>{games.length === GAME_UIS.length ? "Four games" : "Games"} of colour</h1>
          <p>
            {IS_OFFLINE
              ? "Play against bots, or with friends on this device. No account needed."
              : "Play against bots, or with friends on their phones. No account needed."}
          </p>
          {offline.HomeStatus && <offline.HomeStatus />}
        </header>
        {listing.failure && (
          <p class="warning" role="alert">
            Some of your games cannot be listed just now. {listing.failure}{" "}
            <Button kind="link" onTap={listing.reload}>
              Try again
            </Button>
          </p>
        )}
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
          Unofficial versions. Each game's rules page credits its designer.{" "}
          {IS_OFFLINE && <a href={hrefOf("licences.html")}>Credits and licences</a>}
        </footer>
      </main>
    </>
  );
}

function playersOf({ player_counts }: Game): string {
  const [fewest = 1, ...more] = player_counts.map(({ players }) => players);
  return more.length ? `${fewest}–${more.at(-1)} players` : counted(fewest, "player");
}

function GameCard({ game }: { game: Game }) {
  const { Picture, quick } = game.ui;
  return (
    <li class="game-card" data-game={game.id}>
      <GameScope game={game} class="game-picture">
        <Picture />
      </GameScope>
      <div class="game-text">
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
        <p class="note">
          {playersOf(game)} · <Link to={`/rules/${game.id}`}>How to play</Link>
        </p>
        <StartButtons game={game} />
        <p class="note quick">Play now: {quick.what}</p>
      </div>
    </li>
  );
}

function StartButtons({ game }: { game: Game }) {
  const [ask, refusal] = useAsking();
  const { quick, lessonMinutes } = game.ui;
  return (
    <div class="start-buttons">
      <ErrorMessage message={refusal} />
      <div class="actions">
        <Button primary onTap={() => ask(() => openTable(againstBots(game, game.short), true))}>
          Play now {quick.minutes && <small>{quick.minutes} min</small>}
        </Button>
        <Link to={`/new/${game.id}`} kind="button">
          Play with friends
        </Link>
      </div>
      {lessonMinutes && (
        <Link to={`/learn/${game.id}`} kind="button learn">
          New to it? Learn by playing <small>{lessonMinutes} min</small>
        </Link>
      )}
    </div>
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
  children?: ComponentChildren;
}

function PageLinks({ heading, links, children }: PageLinksProps) {
  return (
    <section class="page-links">
      <h2>{heading}</h2>
      <ul>
        {links.map(({ to, title, blurb }) => (
          <li key={to}>
            <Link to={to} kind="page-link">
              <b>{title}</b>
              <span class="note">{blurb}</span>
            </Link>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

function FinishedGames({ games }: { games: Game[] }) {
  const [most, setMost] = useState(MAX_FINISHED);
  const finished = heldSeats().flatMap((held) => {
    const game = games.find((each) => each.id === held.finished);
    return game ? [{ to: `/review/${held.id}`, title: game.title, blurb: dateOf(held) }] : [];
  });
  const blurb = "Step through a saved game, with its secrets open.";
  const links = [...finished.slice(0, most), { to: "/review", title: "Open a record", blurb }];
  return (
    <PageLinks heading="Look back on a game" links={links}>
      {finished.length > most && (
        <Button kind="link show-all" onTap={() => setMost(finished.length)}>
          Show all finished games
        </Button>
      )}
    </PageLinks>
  );
}

export function RulesPage({ game }: { game: Game }) {
  return (
    <GameScope game={game}>
      <Bar title={game.title} />
      <main class="page reading">
        <article class="panel">
          <h2 class="large">How to play</h2>
          <game.ui.Rules />
          {game.credit && <p class="note">{game.credit}</p>}
        </article>
        <StartButtons game={game} />
        <ExtraPageLinks game={game} />
      </main>
    </GameScope>
  );
}
