import { hrefOf } from "../../app/address";
import { againstBots, fullMatchOptions, type Game } from "../../app/games";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { canPlayAlone, ratedOrder, suitedLevel } from "../../player/opponents";
import type { RoomView } from "../../transport/calls.gen";
import { useAsking } from "../../transport/hooks";
import { goOn, heldAt } from "../../transport/seats";
import { Button } from "../../ui/controls";
import { useStorageChanges } from "../../ui/storage";
import { HUMAN, resignedIn, type Table } from "../../ui/table/types";
import { nameOf, YOU } from "../../ui/words";
import { DailyEndButtons, OwnDailyLink } from "../daily/DailyAtTable";
import { leftOutOfRematch } from "../new/leftOut";
import { FeedbackButton, useFeedback } from "../playtest/Feedback";
import { RetryEndButtons } from "../review/RetryAtTable";
import { AskForSeat } from "../room/AskForSeat";
import { ownClaimWords } from "../room/Claims";
import { ownSeats, peopleHere } from "../room/roster";
import { RatingLine } from "./RatingLine";
import type { TableContext } from "./TablePage";

/** The buttons at the end of a game: a rematch, the room's next game, and the review. */
export function EndButtons({ explain, ...context }: TableContext & Pick<Table, "explain">) {
  const { game, games, connection } = context;
  const [ask] = useAsking(explain);
  // The new rating may suit other bots.
  useStorageChanges();
  const { room, seats, options, seat, view, origin } = context.snapshot;
  const [feedback] = useFeedback(context);
  const mayRate = room.is_playtest && seat !== null;
  const isToRate = mayRate && !feedback.isSent;
  const { id } = connection;
  const isQuick = heldAt(id)?.isQuick;
  const mayChoose = !room.next_table && (ownSeats(room).length > 0 || room.may_fill);
  const isAlone = mayChoose && room.people.length === 1;
  const level = seats.find((each) => each.kind !== HUMAN)?.kind;
  const isRated = origin?.kind === "rated";
  const other =
    isAlone && level && !room.is_playtest
      ? otherLevel(game, level, isRated, resignedIn(view).includes(seat ?? -1))
      : undefined;
  const otherOrder = (to: string) =>
    isRated ? ratedOrder(game, to) : againstBots(game, options, to);
  // After a game alone, the full game is the rated one.
  const fullMatch =
    canPlayAlone(game) && game.ladder.length
      ? !isRated && ratedOrder(game, suitedLevel(game))
      : againstBots(game, fullMatchOptions(game, game.players), level);
  const leftOut = leftOutOfRematch(context.snapshot);
  const next = games.find((each) => each.id === room.next_table?.game);
  const mayPick = mayChoose && !isAlone;
  const [joinNext, goToNext] = nextGameWords(game, next);

  if (origin?.kind === "daily") {
    const { day } = origin;
    if (seat === null) return <OwnDailyLink game={game} day={day} />;
    return <DailyEndButtons game={game} day={day} id={id} />;
  }
  if (origin?.kind === "retry" && isAlone && seat !== null)
    return <RetryEndButtons {...{ game, id, seat, explain }} move={origin.move} />;
  return (
    <>
      {mayRate && <FeedbackButton {...context} />}
      {mayChoose && (
        <Button primary={!isToRate} onTap={() => ask(() => goOn(connection, null, isQuick))}>
          {room.is_playtest ? t("Play again") : t("Rematch")}
        </Button>
      )}
      {!room.next_table && !peopleHere(room).length && <AskForSeat {...context} />}
      {!room.next_table && !mayChoose && peopleHere(room).length > 0 && (
        <p class="note tally-line">
          {ownClaimWords(room) ?? t("You are in the room. The next game will show here.")}
        </p>
      )}
      {room.next_table && peopleHere(room).length > 0 && (
        <Button primary={!isToRate} onTap={() => ask(() => goOn(connection))}>
          {joinNext}
        </Button>
      )}
      {room.next_table && !peopleHere(room).length && (
        <a href={hrefOf(`/r/${id}`)} class="button primary">
          {goToNext}
        </a>
      )}
      {isAlone && isQuick && game.ui.fullMatch && fullMatch && (
        <Button onTap={() => ask(() => goOn(connection, fullMatch))}>{game.ui.fullMatch}</Button>
      )}
      {other && (
        <Button onTap={() => ask(() => goOn(connection, otherOrder(other.level), isQuick))}>
          {other.isStronger ? t("Stronger bots") : t("Gentler bots")}
        </Button>
      )}
      <div class="second-row">
        <Link to={`/review/${id}`} kind="button small">
          {t("Review the game")}
        </Link>
        {!room.is_playtest && (
          <Link to={mayPick ? `/t/${id}?next` : "/"} kind="button small">
            {mayPick ? t("Pick another game") : t("Other games")}
          </Link>
        )}
      </div>
      {mayChoose && leftOut.length > 0 && (
        <p class="note tally-line">
          {t("A rematch has no seat for {who, name}.", { who: leftOut.map(({ name }) => name) })}
        </p>
      )}
      {isRated && seat !== null ? <RatingLine game={game} id={id} /> : <TallyLine room={room} />}
    </>
  );
}

function nextGameWords(game: Game, next?: Game): [join: string, goTo: string] {
  if (next === game) return [t("Join the rematch"), t("Go to the rematch")];
  if (!next) return [t("Join the next game"), t("Go to the next game")];
  const { title } = next;
  return [t("[a game] Join {title}", { title }), t("[a game] Go to {title}", { title })];
}

/** Returns the level to offer next: the one that suits the player's rating, or else the next up. */
function otherLevel(game: Game, level: string, isRated: boolean, hasResigned: boolean) {
  const played = game.bots.indexOf(level);
  const suited = isRated ? game.bots.indexOf(suitedLevel(game)) : played;
  const isStronger = suited >= played;
  const next = game.bots[isStronger ? Math.max(suited, played + 1) : suited];
  return played < 0 || !next || (isStronger && hasResigned)
    ? undefined
    : { level: next, isStronger };
}

const MAX_LEADERS = 4;

/** Shows the leaders in one line, from the room's second game on. */
function TallyLine({ room }: { room: RoomView }) {
  const winners = room.tally.filter(({ wins }) => wins > 0);
  if (room.id === null || !winners.length) return null;
  const [own, ...sharers] = peopleHere(room);
  const words = winners.slice(0, MAX_LEADERS).map(({ name, wins, has_left }) => {
    const isOwn = name === own?.name && !has_left && !sharers.length;
    // The brackets keep a count apart from a name such as "Tia 2".
    return `${nameOf(isOwn ? YOU : name)} (${wins})`;
  });
  if (winners.length > MAX_LEADERS) words.push("…");
  return (
    <p class="note tally-line">{t("Wins so far: {leaders, list, commas}", { leaders: words })}</p>
  );
}
