/** What a daily's table adds: its par during the game, and its own buttons at the end. */

import type { Game } from "../../app/games";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { rich } from "../../locales/rich";
import { DaysButton } from "../../player/daily/Days";
import { dailyPath, usePar } from "../../player/daily/hooks";
import { currentDay, dayInWords } from "../../player/dates";
import { PassingAddress } from "../../player/PassingAddress";
import { firstAttemptWords, resultWords } from "../../player/words";
import type { Snapshot } from "../../transport/calls.gen";
import { ShareButton } from "../../ui/controls/ShareButton";
import { useDailyResult } from "./result";

interface Props {
  game: Game;
  day: string;
}

/** Sets the expert going at the player's first move, so that a result has its par at once. */
export function useEarlyPar({ game, origin, seat, seq, status }: Snapshot): void {
  const isUnderWay = origin?.kind === "daily" && seat !== null && seq > 0 && status !== "over";
  usePar(game, isUnderWay ? origin.day : undefined);
}

export function AboutDaily({ game, day }: Props) {
  const { detail } = useDailyResult(game, day);
  return (
    <>
      <p>
        {rich(
          `<b>The daily of {date}.</b> Everyone gets this deal and these bots, and your first attempt
          counts. Par is what the expert made of your seat.`,
          { date: dayInWords(day) },
        )}
      </p>
      <p role="status">{detail}</p>
      <PassingAddress />
    </>
  );
}

export function DailyEndButtons({ game, day, id }: Props & { id: string }) {
  const { entry, detail, shared } = useDailyResult(game, day);
  const own =
    entry &&
    (entry.id === id
      ? t("You: {result}.", { result: resultWords(game, entry) })
      : firstAttemptWords(game, entry));
  return (
    <>
      <p class="note tally-line" role="status">
        <span>
          <b>{own}</b> {detail}
        </span>
      </p>
      <ShareButton text={shared} />
      <Link to="/" kind="button">
        {day === currentDay() ? t("Other dailies") : t("Today's dailies")}
      </Link>
      <div class="second-row">
        <Link to={`/review/${id}`} kind="button small">
          {t("Review the game")}
        </Link>
        <DaysButton game={game} shown={day} kind="button small" />
      </div>
    </>
  );
}

/** A daily has no seat to ask for, so a spectator is offered their own. */
export function OwnDailyLink({ game, day }: Props) {
  return (
    <Link to={dailyPath(game.id, day)} kind="button primary">
      {t("Play this daily yourself")}
    </Link>
  );
}
