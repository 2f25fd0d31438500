import { useState } from "preact/hooks";
import type { Game } from "../../app/games";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/controls";
import { briefWeekday, columnOf, dayInWords, monthInWords, shifted } from "../dates";
import type { DailyEntry } from "../entries";
import { MARKS, type Mark, markOf, resultWords } from "../words";
import { dailyPath, usePar } from "./hooks";

const LEGEND: Mark[] = ["better", "level", "worse", "failed"];

interface Props {
  game: Game;
  today: string;
  /** The calendar opens at this day's month. */
  shown: string;
  days: Map<string, DailyEntry>;
  underWay: string[];
}

/** A month of dailies. Each day up to today leads to its result, or to its game. */
export function Calendar({ game, today, shown, days, underWay }: Props) {
  const [first, setFirst] = useState(`${shown.slice(0, 7)}-01`);
  const month = first.slice(0, 7);
  const dates = Array.from({ length: 31 }, (_, at) => shifted(first, at)).filter((day) =>
    day.startsWith(month),
  );
  const next = shifted(first, dates.length);
  const week = Array.from({ length: 7 }, (_, at) => shifted(first, at + 1 - columnOf(first)));
  // Release 0.1.0 kept no par, and a page may close before one comes. They are got one at a time.
  const lacking = dates.map((day) => days.get(day)).findLast((each) => each && !each.daily.par);
  usePar(game.id, lacking?.daily.day, lacking);

  const cell = (day: string) => {
    const [entry, number] = [days.get(day), Number(day.slice(8))];
    const mark = entry ? markOf(game, entry) : underWay.includes(day) ? "begun" : null;
    if (day > today && !mark) return <span class="day to-come">{number}</span>;
    const isLate = entry && !entry.daily.isOnTime;
    const label = [
      dayInWords(day),
      entry && resultWords(game, entry),
      mark ? mark !== "failed" && MARKS[mark][1] : t("[a daily] Not played"),
      isLate && t("Played late"),
    ];
    const kind = classes("day", {
      "on-time": entry && !isLate,
      late: isLate,
      today: day === today,
    });
    return (
      <Link to={dailyPath(game.id, day)} kind={kind} label={label.filter(Boolean).join(". ")}>
        {number}
        <i>{mark && MARKS[mark][0]}</i>
      </Link>
    );
  };

  return (
    <div class="calendar">
      <header>
        <Button
          kind="close repeatable"
          label={t("The month before")}
          onTap={() => setFirst(`${shifted(first, -1).slice(0, 7)}-01`)}
        >
          ‹
        </Button>
        <b aria-live="polite">{monthInWords(first)}</b>
        <Button
          kind="close repeatable"
          label={t("The month after")}
          dim={next > today}
          onTap={() => next <= today && setFirst(next)}
        >
          ›
        </Button>
      </header>
      <div class="weekdays" aria-hidden="true">
        {week.map((each) => (
          <span key={each}>{briefWeekday(each)}</span>
        ))}
      </div>
      <ol style={{ "--first-column": columnOf(first) }}>
        {dates.map((day) => (
          <li key={day}>{cell(day)}</li>
        ))}
      </ol>
      <ul class="legend note">
        {LEGEND.map((mark) => (
          <li key={mark}>
            <i>{MARKS[mark][0]}</i> {MARKS[mark][1]}
          </li>
        ))}
        <li>
          <i class="late" /> {t("Played late")}
        </li>
      </ul>
    </div>
  );
}
