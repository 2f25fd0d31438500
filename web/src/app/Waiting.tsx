import { useState } from "preact/hooks";
import { counted, isolated, listed } from "../ui/words";
import { useAsking } from "./asking";
import type { Sitting } from "./connection";
import { HouseRules } from "./HouseRules";
import { Invite } from "./Invite";
import { NameField } from "./NameField";
import { Refused } from "./Page";
import { here, ownSeats, useErrand } from "./room/company";
import { People } from "./room/People";
import { Link } from "./router";
import { enter } from "./seats";
import type { Snapshot } from "./server.gen";

export function Waiting(sitting: Sitting) {
  const { game, connection, onToken } = sitting;
  const snapshot = connection.latest as Snapshot;
  const { seats, room } = snapshot;
  const [refusal, setRefusal] = useState<string | null>(null);
  const [ask] = useAsking(setRefusal);
  const errand = useErrand(connection, setRefusal);
  const empty = seats.filter((each) => each.name === null).length;
  const isKnown = here(room).length > 0;
  const awaited = room.people.filter((each) => each.kept_seat !== null);
  const hasPlace = empty > awaited.length || awaited.some((each) => each.is_here);
  const join = (event: Event) => {
    event.preventDefault();
    if (isKnown) errand("POST", "/sit");
    else ask(() => enter(connection, hasPlace ? "/join" : "/guests").then(onToken));
  };
  const lesson = game.drawn.lessonMinutes && (
    <Link to={`/learn/${game.id}?table=${connection.id}`} kind="button">
      New to it? Learn in {counted(game.drawn.lessonMinutes, "minute")}
    </Link>
  );

  return (
    <main class="page columns">
      {ownSeats(room).length ? (
        <section class={room.id ? "panel second" : "panel"}>
          <h2 class="large">Invite friends</h2>
          <Invite id={connection.id} />
          {lesson}
        </section>
      ) : (
        <form class="panel" onSubmit={join}>
          <div class="box-art">
            <game.drawn.Picture />
          </div>
          <h2 class="large">
            <bdi>{room.people.find((each) => each.is_host)?.name}</bdi> invites you
          </h2>
          <p>{game.blurb}</p>
          {!isKnown && <NameField />}
          {(hasPlace || !isKnown) && (
            <button type="submit" class="button primary">
              {hasPlace ? "Take a seat" : "Join the room"}
            </button>
          )}
          {lesson}
          <p class="note">
            {hasPlace
              ? "Or stay here without a seat, and watch."
              : `Every empty seat is kept, for ${listed(awaited.map((each) => isolated(each.name)))}. You can watch, or take one if it is freed.`}
          </p>
        </form>
      )}
      <section class="panel">
        <h2 class="large" aria-live="polite">
          Waiting for {counted(empty, "more player")}
        </h2>
        <People {...sitting} errand={errand} />
        <p class="note">Play starts as soon as every seat is filled.</p>
        <Refused
          message={refusal ?? (connection.isLost ? "The connection is lost. Trying again…" : null)}
        />
        <HouseRules game={game} options={snapshot.options} snapshot={snapshot} />
        {room.may_fill && (
          <Link to={`/t/${connection.id}?next`} kind="button">
            Change the game or the seats
          </Link>
        )}
      </section>
    </main>
  );
}
