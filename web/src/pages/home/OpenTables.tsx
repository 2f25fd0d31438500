/** The home page's list of the tables that this browser can go back to. */
import { useEffect, useReducer, useState } from "preact/hooks";
import type { Game } from "../../app/games";
import { GameScope } from "../../app/Page";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { rich } from "../../locales/rich";
import { currentDay, dayInWords, timeInWords } from "../../player/dates";
import { catchUp } from "../../player/tables";
import { type Held, heldAt, heldSeats, updateHeld } from "../../transport/seats";
import { type OpenTable, openTables } from "../../transport/unfinished";
import { Button } from "../../ui/controls";
import { useRedraw } from "../../ui/hooks";
import { ownSeats } from "../room/roster";
import { BACKUP_LOADED } from "../settings/backup";

const MAX_LISTED = 12;

interface Listing {
  tables: OpenTable[];
  failure: string | null;
  isWhole: boolean;
  reload(): void;
  showAll(): void;
  /** Stores that a table is dismissed, or no longer is. */
  dismiss(id: string, isDismissed: boolean): void;
}

/** Loads the list, and again when the player comes back to the tab, since a room may move on. */
export function useOpenTables(games: Game[]): Listing {
  const [loads, countLoad] = useReducer((count: number, _: unknown) => count + 1, 0);
  const [isWhole, setWhole] = useState(false);
  const [[tables, failure], setFound] = useState<[OpenTable[], string | null]>([[], null]);
  const redraw = useRedraw();
  useEffect(() => {
    let isCurrent = true;
    // One more than is listed shows whether there are others.
    openTables(isWhole ? Number.POSITIVE_INFINITY : MAX_LISTED + 1, isWhole).then((found) => {
      if (isCurrent) setFound(found);
      catchUp(games);
    });
    const reload = () => document.hidden || countLoad(null);
    addEventListener(BACKUP_LOADED, countLoad);
    document.addEventListener("visibilitychange", reload);
    return () => {
      isCurrent = false;
      removeEventListener(BACKUP_LOADED, countLoad);
      document.removeEventListener("visibilitychange", reload);
    };
  }, [loads, isWhole]);
  const dismiss = (id: string, isDismissed: boolean) => {
    updateHeld(id, { isDismissed });
    redraw();
  };
  const reload = () => countLoad(null);
  return { tables, failure, isWhole, reload, showAll: () => setWhole(true), dismiss };
}

export function ContinueLink({ tables }: Listing) {
  // A past daily that was only looked at would be taken for today's.
  const isStale = ({ origin, seq }: OpenTable[1]) =>
    origin?.kind === "daily" && origin.day < currentDay() && !seq;
  const isToContinue = ([{ id }, snapshot]: OpenTable) =>
    snapshot.status !== "over" && !heldAt(id)?.isDismissed && !isStale(snapshot);
  const [held] = tables.find(isToContinue) ?? [];
  return held ? (
    <Link to={`/t/${held.id}`} kind="continue" label={t("Continue your game")}>
      {rich("[a phone shows only what is outside the tag] Continue<wide> your game</wide>", {
        wide: (words) => <span class="wide-only">{words}</span>,
      })}
    </Link>
  ) : null;
}

export function OpenTables({ games, ...listing }: Listing & { games: Game[] }) {
  const { tables, isWhole, showAll, dismiss } = listing;
  const shown = isWhole ? tables : tables.slice(0, MAX_LISTED);
  const isHidden = ({ id, isDismissed, isOver }: Held) =>
    isDismissed && !isOver && !shown.some(([held]) => held.id === id);
  const hasMore = !isWhole && (tables.length > MAX_LISTED || heldSeats().some(isHidden));
  if (!shown.length && !hasMore) return null;
  return (
    <section class="unfinished">
      <h2>{t("Your unfinished tables")}</h2>
      <ul>
        {shown.map((table) => {
          const game = games.find((each) => each.id === table[1].game);
          return game && <Row key={table[0].id} game={game} table={table} dismiss={dismiss} />;
        })}
      </ul>
      {hasMore && (
        <Button kind="link show-all" onTap={showAll}>
          {t("Show all unfinished tables")}
        </Button>
      )}
    </section>
  );
}

function statusOf([, { status, room, to_act }]: OpenTable): [words: string, isCall: boolean] {
  if (status === "over") return [t("Between games"), false];
  if (room.people.some((each) => each.is_here && each.kept_seat !== null))
    return [t("A seat is kept for you"), true];
  if (status === "waiting") return [t("Seats to fill"), false];
  if (!ownSeats(room).length) return [t("[you are a spectator] Watching"), false];
  const isMyTurn = ownSeats(room).some((seat) => to_act.includes(seat));
  return [isMyTurn ? t("Your turn") : t("[another player's] Their turn"), isMyTurn];
}

interface RowProps extends Pick<Listing, "dismiss"> {
  game: Game;
  table: OpenTable;
}

/** A dismissed table keeps its row until the next visit, so that a slip can be undone. */
function Row({ game, table, dismiss }: RowProps) {
  const [held, { seats, room, seat, origin }] = table;
  const isDismissed = Boolean(heldAt(held.id)?.isDismissed);
  const awaited = room.people.filter((each) => each.kept_seat !== null && !each.is_here);
  const others = [...seats.filter((_, at) => at !== seat), ...awaited].flatMap(({ name }) =>
    name ? [name] : [],
  );
  const company = others.length ? t("With {others, name}", { others }) : t("On your own");
  const [status, isCall] = isDismissed
    ? [t("[a table, taken off the list] Dismissed"), false]
    : statusOf(table);
  return (
    <li class={isDismissed ? "dismissed" : undefined}>
      <Link to={`/t/${held.id}`} kind="table-link">
        <GameScope game={game}>
          <game.ui.Picture />
        </GameScope>
        <span>
          <b>{game.title}</b>
          <em class={isCall ? "yours" : undefined}>{status}</em>
          <span class="note">
            {origin?.kind === "daily"
              ? t("Daily of {date}", { date: dayInWords(origin.day) })
              : company}
          </span>
          <span class="note">{timeInWords(held.at)}</span>
        </span>
      </Link>
      <Button
        kind={isDismissed ? "link" : "close"}
        label={isDismissed ? undefined : t("Dismiss this table of {title}", { title: game.title })}
        onTap={() => dismiss(held.id, !isDismissed)}
      >
        {isDismissed ? t("Undo") : "×"}
      </Button>
    </li>
  );
}
