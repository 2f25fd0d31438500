/** Play now, and the choice of its opponents. */
import { useState } from "preact/hooks";
import { currentPath } from "../../app/address";
import type { Game } from "../../app/games";
import { ErrorMessage } from "../../app/Page";
import { go, Link } from "../../app/router";
import { t } from "../../locales";
import { ownChoice, playNowOrder, rungOf, usualChoice } from "../../player/opponents";
import { settle, standingIn } from "../../player/standing";
import { keepTable, openRated } from "../../player/tables";
import { type Refusal, transport, withResend } from "../../transport";
import { NO_EVENTS } from "../../transport/connection";
import { useAsking } from "../../transport/hooks";
import { type Held, openTable, updateHeld } from "../../transport/seats";
import { Button, Dialog } from "../../ui/controls";
import { useStorageChanges } from "../../ui/storage";
import { Ladder } from "./Ladder";

async function giveUp({ id, token }: Held, game: Game): Promise<void> {
  try {
    await withResend(() => transport.call("resign", { table_id: id }, { token }));
  } catch (error) {
    const { code } = error as Refusal;
    // The table is gone, so it can have no result.
    if (code === "unknown_table" || code === "bad_token") return updateHeld(id, { isOver: true });
    // Otherwise it has ended meanwhile.
    if (code !== "illegal_move") throw error;
  }
  // If the history cannot take it now, the home page tries again.
  updateHeld(id, { finished: game.id });
  await keepTable(id, [game]).catch(() => {});
}

/** Goes to a rated table that was left before a move, if it has these bots, or else opens one. */
async function sitDown(game: Game): Promise<void> {
  const from = currentPath();
  if (standingIn(game.id).isBehind) await settle(game.id).catch(() => {});
  const order = playNowOrder(game);
  const { id, token } = (order.is_rated && openRated(game.id, false)) || {};
  const args = { table_id: id ?? "", since: NO_EVENTS };
  const left = id ? await transport.call("look", args, { token }).catch(() => null) : null;
  const isSame = left?.origin && !left.seq && left.seats[1]?.kind === order.seats[1];
  // In a long wait, the player may have gone to another page.
  if (from !== currentPath()) return;
  if (isSame) go(`/t/${id}`);
  else await openTable(order, true);
}

function Minutes({ minutes }: { minutes: number }) {
  return <small>{t("{minutes, number} min", { minutes })}</small>;
}

/** With `isBrief`, it leaves the lesson out. */
export function StartButtons({ game, isBrief }: { game: Game; isBrief?: boolean }) {
  const [ask, refusal] = useAsking();
  const [begun, setBegun] = useState<Held | undefined>();
  const { quick, lessonMinutes } = game.ui;
  const start = () => sitDown(game);
  // Otherwise every game that went badly could be left, and never count.
  const startUnlessBegun = () => {
    const held = playNowOrder(game).is_rated ? openRated(game.id, true) : undefined;
    setBegun(held);
    if (!held) ask(start);
  };
  const startAfresh = (held: Held) => {
    setBegun(undefined);
    ask(() => giveUp(held, game).then(start));
  };
  return (
    <div class="start-buttons">
      <ErrorMessage message={refusal} />
      <div class="actions">
        <Button primary onTap={startUnlessBegun}>
          {t("Play now")} {quick.minutes && <Minutes minutes={quick.minutes} />}
        </Button>
        <Link to={`/new/${game.id}`} kind="button">
          {t("Play with friends")}
        </Link>
      </div>
      {lessonMinutes && !isBrief && (
        <Link to={`/learn/${game.id}`} kind="button learn">
          {t("New to it? Learn by playing")} <Minutes minutes={lessonMinutes} />
        </Link>
      )}
      {begun && (
        <Dialog title={t("You have a rated game under way")} onClose={() => setBegun(undefined)}>
          <p>{t("If you give it up, it counts as a loss, and a new game starts.")}</p>
          <div class="actions">
            <Button onTap={() => startAfresh(begun)}>{t("[the game] Give it up")}</Button>
            <Button primary onTap={() => go(`/t/${begun.id}`)}>
              {t("[the game] Go on with it")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** Says what Play now starts, and offers other opponents. */
export function Opponents({ game }: { game: Game }) {
  useStorageChanges();
  const [isOpen, setOpen] = useState(false);
  const choice = ownChoice(game) ?? usualChoice(game);
  const rung = rungOf(game, choice);
  return (
    <>
      <p class="note quick">
        {t("[what that button starts] Play now: {what}", { what: game.ui.quick.what(rung) })}{" "}
        {game.ladder.length > 0 && (
          <Button kind="link" onTap={() => setOpen(true)}>
            {t("Opponents")}
          </Button>
        )}
      </p>
      {isOpen && (
        <Dialog title={t("Opponents for Play now")} onClose={() => setOpen(false)}>
          <Ladder game={game} onChoose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
