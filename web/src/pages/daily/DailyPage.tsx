/** A daily that is played at a table. It leads to the day's one table, and later shows its result. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../../app/games";
import { Bar, ErrorMessage, GameScope, NarrowPage } from "../../app/Page";
import { go, Link, useQuery } from "../../app/router";
import { t } from "../../locales";
import { Days } from "../../player/daily/Days";
import { dailyPath, useToday } from "../../player/daily/hooks";
import { begunOn } from "../../player/daily/underWay";
import { firstToken } from "../../player/database";
import { currentDay, dayInWords, isDay } from "../../player/dates";
import { type DailyEntry, firstAttempts } from "../../player/entries";
import { PassingAddress } from "../../player/PassingAddress";
import { useEntries } from "../../player/standing";
import { noteSolo, openDailies } from "../../player/tables";
import { notYetWords, resultWords } from "../../player/words";
import { type Refusal, transport, withResend } from "../../transport";
import { useLoaded } from "../../transport/hooks";
import { dropSeats, heldAt, hold, newToken } from "../../transport/seats";
import { Button } from "../../ui/controls";
import { ShareButton } from "../../ui/controls/ShareButton";
import { useScopedState } from "../../ui/hooks";
import { ownName } from "../../ui/storage";
import { useDailyResult } from "./result";

const MOVED = t(
  "You moved this daily to another device. Finish it there. To bring its result here, use Save to a file and Load a file, in Settings.",
);

export function DailyPage({ game }: { game: Game }) {
  const today = useToday();
  const asked = useQuery().get("day");
  // A result that is left open overnight must not deal a game by itself.
  const openedOn = useMemo(currentDay, [asked]);
  const [entries, failure] = useEntries(game.id);
  const [isWanted, setWanted] = useScopedState<boolean>(asked);
  if (!entries && !failure) return <Bar title={game.title} />;
  const days = firstAttempts(entries ?? []);
  const hasCome = (day: string) =>
    day <= openedOn || days.has(day) || openDailies(game.id).has(day);
  const day = isDay(asked) ? asked : openedOn;
  const entry = days.get(day);
  if (entry) return <Result key={day} game={game} entry={entry} today={today} />;
  // Someone who follows a friend's link may take it for today's.
  if (!hasCome(day)) return <OtherDay game={game} words={notYetWords(day)} />;
  if (day < openedOn && !begunOn(game, day) && !isWanted) {
    const words = t("This is the daily of {date}. Played late, it counts for no streak.", {
      date: dayInWords(day),
    });
    return <OtherDay game={game} words={words} onPlay={() => setWanted(true)} />;
  }
  return <Opening key={day} game={game} day={day} />;
}

function OtherDay({ game, words, onPlay }: { game: Game; words: string; onPlay?(): void }) {
  return (
    <NarrowPage title={game.title}>
      <section class="panel daily-result">
        <GameScope game={game} class="game-picture">
          <game.ui.Picture />
        </GameScope>
        <p>{words}</p>
        <div class="actions">
          {onPlay && (
            <Button primary onTap={onPlay}>
              {t("[a daily] Play it")}
            </Button>
          )}
          <Link to={dailyPath(game.id)} kind={onPlay ? "button" : "button primary"}>
            {t("Today's daily")}
          </Link>
        </div>
      </section>
    </NarrowPage>
  );
}

/** Returns the id of the day's table. However it is asked for, a browser gets only one. */
async function tableOn(game: string, day: string): Promise<string> {
  const held = openDailies(game).get(day)?.id;
  const isThere = ({ code }: Refusal) => code !== "unknown_table";
  if (held && (await transport.call("look", { table_id: held }).then(Boolean, isThere)))
    return held;
  const token = await firstToken(`${game} ${day}`, newToken()).catch(newToken);
  const args = { game_id: game, day, token, name: ownName() };
  const { id } = await withResend(() => transport.call("open_daily", args)).catch(
    (refusal: Refusal) => Promise.reject(refusal.code === "bad_token" ? new Error(MOVED) : refusal),
  );
  if (held && held !== id) dropSeats([held]);
  if (!heldAt(id)) hold({ id, token });
  noteSolo(id, { game, origin: { kind: "daily", day }, seq: 0 });
  return id;
}

function Opening({ game, day }: { game: Game; day: string }) {
  const [id, failure, retry] = useLoaded(day, () => tableOn(game.id, day));
  useLayoutEffect(() => {
    if (id) go(`/t/${id}`, { replaces: true });
  }, [id]);
  return (
    <NarrowPage title={game.title}>
      {failure ? (
        <section class="panel">
          <ErrorMessage message={failure} />
          {failure === MOVED ? (
            <Days game={game} shown={day} />
          ) : (
            <Button onTap={retry}>{t("Try again")}</Button>
          )}
        </section>
      ) : (
        <p class="panel loading" role="status">
          {t("Dealing the daily of {date}…", { date: dayInWords(day) })}
        </p>
      )}
    </NarrowPage>
  );
}

function Result({ game, entry, today }: { game: Game; entry: DailyEntry; today: string }) {
  const { day } = entry.daily;
  const { detail, shared } = useDailyResult(game, day);
  return (
    <>
      <Bar title={game.title} />
      <main class="page columns">
        <section class="panel daily-result">
          <GameScope game={game} class="game-picture">
            <game.ui.Picture />
          </GameScope>
          <p class="note">{t("The daily of {date}", { date: dayInWords(day) })}</p>
          <h2 class="large">{resultWords(game, entry)}</h2>
          <p role="status">{detail}</p>
          <div class="actions">
            <ShareButton text={shared} />
            <Link to={`/review/${entry.id}`} kind="button">
              {t("[go over a finished game] Review")}
            </Link>
          </div>
          {day < today ? (
            <Link to={dailyPath(game.id, today)} kind="button">
              {t("Today's daily")}
            </Link>
          ) : (
            <p class="note">{t("The next opens at your midnight.")}</p>
          )}
          <PassingAddress />
        </section>
        <section class="panel">
          <h2>{t("Your days")}</h2>
          <Days game={game} shown={day} />
        </section>
      </main>
    </>
  );
}
