import { useState } from "preact/hooks";
import { ErrorMessage } from "../../app/Page";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { useAsking } from "../../transport/hooks";
import { enter } from "../../transport/seats";
import { Button, OwnNameField } from "../../ui/controls";
import { Voice } from "../../ui/words";
import { Recorded } from "../playtest/Recorded";
import { useChangeRoom } from "../room/actions";
import { ComingBack, ownClaimWords } from "../room/Claims";
import { Invite } from "../room/Invite";
import { inWords, loanWords } from "../room/news";
import { People } from "../room/People";
import { ownSeats, peopleHere } from "../room/roster";
import type { TableContext } from "./TablePage";
import { HouseRules } from "./TableRules";

const MAX_NEWS = 3;

export function Waiting(context: TableContext) {
  const { game, connection, snapshot, onToken } = context;
  const { seats, room } = snapshot;
  const [refusal, setRefusal] = useState<string | null>(null);
  const [ask] = useAsking(setRefusal);
  const changeRoom = useChangeRoom(connection, setRefusal);
  const empty = seats.filter((each) => each.name === null).length;
  const isKnown = peopleHere(room).length > 0;
  const awaited = room.people.filter((each) => each.kept_seat !== null);
  const hasPlace = empty > awaited.length || awaited.some((each) => each.is_here);
  const join = (event: Event) => {
    event.preventDefault();
    if (isKnown) changeRoom("sit_down", {});
    else ask(() => enter(connection, hasPlace ? "join" : "join_as_guest").then(onToken));
  };
  const claim = ownClaimWords(room);
  const news = connection.seatLog.map((entry) => inWords(entry, new Voice([], null)));
  // The lesson teaches the rulebook's rules, which a playtest's table may not have.
  const lesson = !room.is_playtest && game.ui.lessonMinutes && (
    <Link to={`/learn/${game.id}?table=${connection.id}`} kind="button">
      {t("New to it? Learn in {minutes, plural, one {# minute} other {# minutes}}", {
        minutes: game.ui.lessonMinutes,
      })}
    </Link>
  );

  return (
    <main class="page columns">
      {ownSeats(room).length || peopleHere(room).some((each) => each.is_host) ? (
        <section class={room.id ? "panel second" : "panel"}>
          <h2 class="large">{t("Invite friends")}</h2>
          <Invite id={connection.id} />
          {lesson}
        </section>
      ) : (
        <form class="panel" onSubmit={join}>
          <div class="game-picture">
            <game.ui.Picture />
          </div>
          <h2 class="large">
            {t("{host, name} invites you", {
              host: room.people.find((each) => each.is_host)?.name,
            })}
          </h2>
          <p>{game.blurb}</p>
          {room.is_playtest && <Recorded />}
          {!isKnown && <OwnNameField />}
          {(hasPlace || !isKnown) && !claim && (
            <button type="submit" class="button primary">
              {hasPlace ? t("Take a seat") : t("Join the room")}
            </button>
          )}
          {!isKnown && <ComingBack {...context} />}
          {claim && <p role="status">{claim}</p>}
          {claim && (
            <Button onTap={() => changeRoom("claim_place", { place: null })}>
              {t("I am someone else")}
            </Button>
          )}
          {lesson}
          <p class="note">
            {hasPlace
              ? t("Or stay here without a seat, and watch.")
              : t(
                  "Every empty seat is kept, for {who, name}. You can watch, or take one if it is freed.",
                  { who: awaited.map((each) => each.name) },
                )}
          </p>
        </form>
      )}
      <section class="panel">
        <h2 class="large" aria-live="polite">
          {t("Waiting for {empty, plural, one {# more player} other {# more players}}", { empty })}
        </h2>
        <div class="warning" role="status">
          {[...news.slice(-MAX_NEWS), loanWords(room)].map(
            (text) => text && <p key={text}>{text}</p>,
          )}
        </div>
        <p class="note">{t("Play starts as soon as every seat is filled.")}</p>
        <People {...context} changeRoom={changeRoom} />
        <ErrorMessage
          message={
            refusal ?? (connection.isLost ? t("The connection is lost. Trying again…") : null)
          }
        />
        <HouseRules game={game} options={snapshot.options} snapshot={snapshot} />
        {room.may_fill && !room.is_playtest && (
          <Link to={`/t/${connection.id}?next`} kind="button">
            {t("Change the game or the seats")}
          </Link>
        )}
      </section>
    </main>
  );
}
