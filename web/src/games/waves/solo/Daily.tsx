import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../app/games";
import { Bar } from "../../../app/Page";
import { go, Link, useQuery } from "../../../app/router";
import { t } from "../../../locales";
import { DaysButton } from "../../../player/daily/Days";
import { dailyPath, usePar, useToday } from "../../../player/daily/hooks";
import { sharedResult } from "../../../player/daily/sharing";
import { streakIn } from "../../../player/daily/underWay";
import { dayInWords, isDay } from "../../../player/dates";
import { firstAttempts, runsIn } from "../../../player/entries";
import { useEntries } from "../../../player/standing";
import { firstAttemptWords, notYetWords, streakWords } from "../../../player/words";
import { transport } from "../../../transport";
import { Button } from "../../../ui/controls";
import { useStored, writeStored } from "../../../ui/storage";
import { BASE_PIECES, type Mine } from "../mine/geometry";
import { RulesButton } from "../Rules";
import {
  dayToOpen,
  isUnderWay,
  keepFinished,
  keepHunts,
  keptOn,
  noteStep,
  pictureOf,
  progressOn,
} from "./days";
import { isValidProgress, type MineHolder, NO_PROGRESS } from "./progress";
import { SoloHunt } from "./SoloHunt";

function holderOf(day: string): MineHolder {
  return {
    answer: (question) => transport.call("waves_daily_answer", { day, question }),
    accepts: async (mine) => (await transport.call("waves_daily_check", { day, mine })).right,
    reveal: async () => (await transport.call("waves_daily_mine", { day })).mine as Mine,
  };
}

export function Daily({ game }: { game: Game }) {
  const today = useToday();
  const asked = useQuery().get("day");
  const [day, setDay] = useState(() => dayToOpen(asked));
  useLayoutEffect(() => setDay(dayToOpen(asked)), [asked]);

  const [progress] = useStored(`daily.${day}`, NO_PROGRESS, isValidProgress);
  const isOver = Boolean(progress.end);
  useEffect(() => {
    // The calendar says what is wrong with the storage.
    keepHunts([day])
      .then(keepFinished)
      .catch(() => {});
  }, [day, isOver]);
  const [entries, failure] = useEntries(game.id);
  const days = firstAttempts(entries ?? []);
  const first = days.get(day);
  const par = usePar(game.id, entries || failure ? day : undefined, first);

  const openToday = (replaces: boolean) => {
    writeStored(`daily.${today}`, progressOn(today) ?? NO_PROGRESS);
    go(dailyPath(game.id), { replaces });
    setDay(today);
  };
  // At midnight the new mine opens, unless that would take a hunt away.
  const seen = useRef(today);
  useLayoutEffect(() => {
    const wasToday = seen.current === day;
    seen.current = today;
    if (day === today) return;
    // With the day in the address, a reload or Back comes to this hunt again.
    if (isUnderWay(day)) go(dailyPath(game.id, day), { replaces: true });
    else if (wasToday) openToday(true);
  }, [today]);

  const news = () => {
    if (first && first.id !== keptOn(day)?.entry.id) return firstAttemptWords(game, first);
    if (isOver) return first && streakWords(first, streakIn(game, today, runsIn(days).at(-1)));
    if (isDay(asked) && asked > today && asked !== day) return notYetWords(asked);
    if (day >= today) return undefined;
    return isUnderWay(day)
      ? t("Today's mine is open too. This hunt is kept if you go to it.")
      : t("A day that is played late counts for no streak.");
  };

  return (
    <>
      <Bar title={t("Daily mine")}>
        {day !== today && (
          <Button kind="nav" label={t("Today's mine")} onTap={() => openToday(false)}>
            {t("Today")}
          </Button>
        )}
        <DaysButton game={game} shown={day} kind="nav" />
        <RulesButton>
          {t(
            `Everyone hunts the same mine today, with two tries. Par is the number of questions
            that the expert bot needs for it. A new mine opens at your midnight.`,
          )}
        </RulesButton>
      </Bar>
      <SoloHunt
        key={day}
        id={`daily.${day}`}
        pieces={BASE_PIECES}
        holder={holderOf(day)}
        headline={t("The mine of {day}.", { day: dayInWords(day) })}
        news={news()}
        par={par?.score ?? null}
        onStep={(before, step) => noteStep(day, before, step)}
        shared={(result) =>
          sharedResult(
            game.id,
            day,
            [t("Waves daily mine, {day}", { day }), result],
            [pictureOf(day, progress)],
          )
        }
        next={
          <>
            <Link to="/" kind="button">
              {day === today ? t("Other dailies") : t("Today's dailies")}
            </Link>
            <div class="second-row">
              {day === today ? (
                <Link to="/waves/challenge" kind="button small">
                  {t("Challenge a friend")}
                </Link>
              ) : (
                <Button kind="button small" onTap={() => openToday(false)}>
                  {t("Hunt today's mine")}
                </Button>
              )}
            </div>
          </>
        }
      />
    </>
  );
}
