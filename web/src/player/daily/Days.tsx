/** A game's dailies so far: the streak, the calendar, and the results against par. */

import type { Game } from "../../app/games";
import { ErrorMessage } from "../../app/Page";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { Button, Dialog } from "../../ui/controls";
import { useScopedState } from "../../ui/hooks";
import { ParChart } from "../charts";
import { dayInWords } from "../dates";
import { firstAttempts, runsIn } from "../entries";
import { PassingAddress } from "../PassingAddress";
import { useEntries } from "../standing";
import { Calendar } from "./Calendar";
import { dailyPath, useToday } from "./hooks";
import { daysUnderWay, streakIn } from "./underWay";

export function Days({ game, shown }: { game: Game; shown?: string }) {
  const today = useToday();
  const [entries, failure] = useEntries(game.id);
  if (!entries && !failure) return <div class="days is-loading" />;
  const days = firstAttempts(entries ?? []);
  const runs = runsIn(days);
  const underWay = daysUnderWay(game).filter((day) => !days.has(day));
  const unfinished = underWay.filter((day) => day !== today && day !== shown);
  const figures: [number, string][] = [
    [streakIn(game, today, runs.at(-1)), t("Streak")],
    [Math.max(0, ...runs.map(({ length }) => length)), t("Longest streak")],
    [days.size, t("Days played")],
  ];
  return (
    <div class="days">
      <ErrorMessage message={failure} />
      <dl class="figures">
        {figures.map(([figure, name]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {unfinished.length > 0 && (
        <p class="note unfinished-days">
          {t("[dailies] Unfinished:")}{" "}
          {unfinished.map((day) => (
            <Link key={day} to={dailyPath(game.id, day)}>
              {dayInWords(day)}
            </Link>
          ))}
        </p>
      )}
      <Calendar {...{ game, today, days, underWay }} shown={shown ?? today} />
      <p class="note">
        {t(
          "Any past day can be played. A streak counts only those begun on the day itself, and finished by the end of the next.",
        )}
      </p>
      <ParChart game={game} days={days} />
    </div>
  );
}

interface ButtonProps {
  game: Game;
  shown: string;
  kind: string;
}

export function DaysButton({ game, shown, kind }: ButtonProps) {
  // Choosing another day closes it.
  const [isOpen, setOpen] = useScopedState<boolean>(shown);
  const unfinished = daysUnderWay(game).filter((day) => day !== shown).length;
  return (
    <>
      <Button kind={kind} onTap={() => setOpen(true)}>
        {unfinished && kind === "nav"
          ? t("[dailies] {count, plural, other {# unfinished}}", { count: unfinished })
          : t("Calendar")}
      </Button>
      {isOpen && (
        <Dialog title={t("Your days")} onClose={() => setOpen(false)}>
          <PassingAddress />
          <Days game={game} shown={shown} />
        </Dialog>
      )}
    </>
  );
}
