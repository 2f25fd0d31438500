import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { DRAWN } from "../games";
import { Button } from "../ui/Button";
import { counted, isolated, listed } from "../ui/words";
import { request } from "./api";
import { useAsking } from "./asking";
import { NO_EVENTS } from "./connection";
import { againstBots, type Game } from "./games";
import { Bar, Refused } from "./Page";
import { ownSeats } from "./room/company";
import { Link } from "./router";
import { type Held, heldSeats, markOver, openTable } from "./seats";
import type { Snapshot } from "./server.gen";

const MAX_LISTED = 12;
const MAX_FINISHED = 5;

export function Home({ games }: { games: Game[] }) {
  const tables = useUnfinished();
  const [latest] = tables[0] ?? [];
  return (
    <>
      <Bar>
        {latest && (
          <Link to={`/t/${latest.id}`} kind="continue">
            Continue your game
          </Link>
        )}
      </Bar>
      <main class="page">
        <header class="welcome">
          <h1>{games.length === DRAWN.length ? "Four games" : "Games"} of colour</h1>
          <p>Play against bots, or with friends on their phones. No account needed.</p>
        </header>
        <ul class="shelf">
          {games.map((game) => (
            <Box key={game.id} game={game} />
          ))}
        </ul>
        <Unfinished games={games} tables={tables} />
        <Finished games={games} />
        {games.map((game) => (
          <Extras key={game.id} game={game} />
        ))}
        <footer class="note">
          Unofficial versions. Each game's rules page credits its designer.
        </footer>
      </main>
    </>
  );
}

function playersOf({ parties }: Game): string {
  const [fewest = 1, ...more] = parties.map(({ players }) => players);
  return more.length ? `${fewest}–${more.at(-1)} players` : counted(fewest, "player");
}

function Box({ game }: { game: Game }) {
  const { Picture, quick } = game.drawn;
  return (
    <li class="box" data-game={game.id}>
      <div class="box-art">
        <Picture />
      </div>
      <div class="box-text">
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
        <p class="note">
          {playersOf(game)} · <Link to={`/rules/${game.id}`}>How to play</Link>
        </p>
        <Starters game={game} />
        <p class="note quick">Play now: {quick.what}</p>
      </div>
    </li>
  );
}

export function Starters({ game }: { game: Game }) {
  const [ask, refusal] = useAsking();
  const { quick, lessonMinutes } = game.drawn;
  return (
    <div class="starters">
      <Refused message={refusal} />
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

/** A game's own pages, if it has any. */
export function Extras({ game }: { game: Game }) {
  const { extras } = game.drawn;
  if (!extras) return null;
  return (
    <section class="extras">
      <h2>{extras.heading}</h2>
      <ul>
        {extras.pages.map(({ id, title, blurb }) => (
          <li key={id}>
            <Link to={`/${game.id}/${id}`} kind="extra">
              <b>{title}</b>
              <span class="note">{blurb}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

async function lookAt(held: Held): Promise<[Held, Snapshot][]> {
  try {
    const path = `tables/${held.id}?since=${NO_EVENTS}`;
    const snapshot = await request<Snapshot>("GET", path, { token: held.token });
    if (snapshot.status !== "over" && !snapshot.room.sequel) return [[held, snapshot]];
    markOver(held.id, snapshot.status === "over" ? snapshot.game : undefined);
  } catch {
    // The server may be on another database for now, so the seat is kept.
  }
  return [];
}

function useUnfinished(): [Held, Snapshot][] {
  const [tables, setTables] = useState<[Held, Snapshot][]>([]);
  useEffect(() => {
    const open = heldSeats().filter((held) => !held.isOver);
    Promise.all(open.map(lookAt)).then((found) => setTables(found.flat().slice(0, MAX_LISTED)));
  }, []);
  return tables;
}

function Unfinished({ games, tables }: { games: Game[]; tables: [Held, Snapshot][] }) {
  if (!tables.length) return null;
  return (
    <section class="unfinished">
      <h2>Your unfinished tables</h2>
      <ul>
        {tables.map(([held, snapshot]) => {
          const game = games.find((each) => each.id === snapshot.game);
          return game && <Resumable key={held.id} game={game} held={held} snapshot={snapshot} />;
        })}
      </ul>
    </section>
  );
}

function dayOf({ at }: Held): string {
  return new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

function Finished({ games }: { games: Game[] }) {
  const finished = heldSeats().flatMap((held) =>
    games.filter((game) => game.id === held.finished).map((game) => ({ held, game })),
  );
  return (
    <section class="extras">
      <h2>Look back on a game</h2>
      <ul>
        {finished.slice(0, MAX_FINISHED).map(({ held, game }) => (
          <li key={held.id}>
            <Link to={`/review/${held.id}`} kind="extra">
              <b>{game.title}</b>
              <span class="note">{dayOf(held)}</span>
            </Link>
          </li>
        ))}
        <li>
          <Link to="/review" kind="extra">
            <b>Open a record</b>
            <span class="note">Step through a saved game, with its secrets open.</span>
          </Link>
        </li>
      </ul>
    </section>
  );
}

function Resumable({ game, held, snapshot }: { game: Game; held: Held; snapshot: Snapshot }) {
  const others = snapshot.seats.flatMap(({ name }, seat) =>
    name && seat !== snapshot.seat ? [isolated(name)] : [],
  );
  const isMyTurn = ownSeats(snapshot.room).some((seat) => snapshot.to_act.includes(seat));
  const standing = snapshot.status === "waiting" ? "Seats to fill" : "Their turn";
  return (
    <li>
      <Link to={`/t/${held.id}`} kind="resumable">
        <game.drawn.Picture />
        <span>
          <b>{game.title}</b>
          <span class="note">{others.length ? `With ${listed(others)}` : "On your own"}</span>
          <span class="note">{dayOf(held)}</span>
        </span>
        <em class={isMyTurn ? "yours" : undefined}>{isMyTurn ? "Your turn" : standing}</em>
      </Link>
    </li>
  );
}
