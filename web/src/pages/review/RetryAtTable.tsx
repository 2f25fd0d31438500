/** What a retry's table adds: a line of the log where it began, and its own buttons at the end. */

import type { Game } from "../../app/games";
import { Link } from "../../app/router";
import { t } from "../../locales";
import { summaryOf } from "../../player/tables";
import type { Snapshot } from "../../transport/calls.gen";
import { Button } from "../../ui/controls";
import type { Line } from "../../ui/table/types";
import { fileOf } from "./records";
import { followsReview, useTryAgain } from "./tryAgain";

export function retryLines({ origin, seat }: Snapshot): Line[] {
  // A spectator's events are numbered otherwise.
  if (origin?.kind !== "retry" || seat === null) return [];
  const text = t("You try again from move {move, number}, with the secrets dealt afresh.", {
    move: origin.move,
  });
  return [{ n: origin.events + 0.5, text, isNotice: true }];
}

interface Props {
  game: Game;
  id: string;
  seat: number;
  move: number;
  explain(message: string): void;
}

export function RetryEndButtons({ game, id, seat, move, explain }: Props) {
  const [tryAgain, isDealing] = useTryAgain(game, explain, true);
  // Up to that move, the player cannot tell this game's record from the reviewed one.
  const ownRecord = async () => fileOf((await summaryOf(id)).record);
  return (
    <>
      <Button primary onTap={() => tryAgain({ seat, move }, ownRecord)}>
        {isDealing ? t("Dealing afresh…") : t("Try once more")}
      </Button>
      {followsReview() && <Button onTap={() => history.back()}>{t("Back to the review")}</Button>}
      <div class="second-row">
        <Link to={`/review/${id}`} kind="button small">
          {t("Review this try")}
        </Link>
        <Link to="/" kind="button small">
          {t("Other games")}
        </Link>
      </div>
    </>
  );
}
