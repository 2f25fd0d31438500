/** The home page, and each game's rules page, which has the same buttons and links. */
import type { ComponentChildren } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { hrefOf } from "../../app/address";
import { IS_OFFLINE, offline } from "../../app/edition";
import { againstBots, type Game } from "../../app/games";
import { Bar, ErrorMessage, GameScope } from "../../app/Page";
import { Link } from "../../app/router";
import { GAME_UIS } from "../../games";
import type { Snapshot } from "../../transport/calls.gen";
import { useAsking, useLoaded } from "../../transport/hooks";
import { type Held, heldSeats, openTable, unfinishedTables } from "../../transport/seats";
import { Button } from "../../ui/controls";
import { counted, isolated, listed } from "../../ui/words";
import { ownSeats } from "../room/roster";
import { BACKUP_LOADED } from "../settings/backup";
import { SettingsButton } from "../settings/Settings";

const MAX_LISTED = 12;
const MAX_FINISHED = 5;

export function Home({ games }: { games: Game[] }) {
  const [loads, countLoad] = useReducer((count: number, _: Event) => count + 1, 0);
  useEffect(() => {
    addEventListener(BACKUP_LOADED, countLoad);
    return () => removeEventListener(BACKUP_LOADED, countLoad);
  }, []);
  const [isListingAll, setListingAll] = useState(false);
  // One more than is listed shows whether there are others.
  const [tables = [], failure, retry] = useLoaded(`${loads} ${isListingAll}`, () =>
    unfinishedTables(isListingAll ? Number.POSITIVE_INFINITY : MAX_LISTED + 1),
  );
  const [latest] = tables[0] ?? [];
  return (
    <>
      <Bar>
        {latest && (
          <Link to={`/t/${latest.id}`} kind="continue">
            Continue your game
          </Link>
        )}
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
        {failure && (
          <p class="warning" role="alert">
            Your games cannot be listed just now. {failure}{" "}
            <Button kind="link" onTap={retry}>
              Try again
            </Button>
          </p>
        )}
        <ul class="game-cards">
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </ul>
        <UnfinishedTables
          games={games}
          tables={isListingAll ? tables : tables.slice(0, MAX_LISTED)}
        >
          {!isListingAll && tables.length > MAX_LISTED && (
            <ShowAll onTap={() => setListingAll(true)}>unfinished tables</ShowAll>
          )}
        </UnfinishedTables>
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

function ShowAll({ onTap, children }: { onTap(): void; children: string }) {
  return (
    <Button kind="link show-all" onTap={onTap}>
      Show all {children}
    </Button>
  );
}

interface UnfinishedProps {
  games: Game[];
  tables: [Held, Snapshot][];
  children: ComponentChildren;
}

function UnfinishedTables({ games, tables, children }: UnfinishedProps) {
  if (!tables.length) return null;
  return (
    <section class="unfinished">
      <h2>Your unfinished tables</h2>
      <ul>
        {tables.map(([held, snapshot]) => {
          const game = games.find((each) => each.id === snapshot.game);
          return game && <TableLink key={held.id} game={game} held={held} snapshot={snapshot} />;
        })}
      </ul>
      {children}
    </section>
  );
}

function dateOf({ at }: Held): string {
  return new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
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
        <ShowAll onTap={() => setMost(finished.length)}>finished games</ShowAll>
      )}
    </PageLinks>
  );
}

function TableLink({ game, held, snapshot }: { game: Game; held: Held; snapshot: Snapshot }) {
  const others = snapshot.seats.flatMap(({ name }, seat) =>
    name && seat !== snapshot.seat ? [isolated(name)] : [],
  );
  const isMyTurn = ownSeats(snapshot.room).some((seat) => snapshot.to_act.includes(seat));
  const status = snapshot.status === "waiting" ? "Seats to fill" : "Their turn";
  return (
    <li>
      <Link to={`/t/${held.id}`} kind="table-link">
        <GameScope game={game}>
          <game.ui.Picture />
        </GameScope>
        <span>
          <b>{game.title}</b>
          <span class="note">{others.length ? `With ${listed(others)}` : "On your own"}</span>
          <span class="note">{dateOf(held)}</span>
        </span>
        <em class={isMyTurn ? "yours" : undefined}>{isMyTurn ? "Your turn" : status}</em>
      </Link>
    </li>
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
