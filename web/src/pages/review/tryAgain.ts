import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../app/games";
import { go } from "../../app/router";
import { suitedLevel } from "../../player/opponents";
import { transport } from "../../transport";
import { useAsking } from "../../transport/hooks";
import { hold, withNewToken } from "../../transport/seats";
import { ownName } from "../../ui/storage";

interface Decision {
  seat: number;
  move: number;
}

/** Whether Back leads from this table to the review that opened it. */
export function followsReview(): boolean {
  return history.state?.followsReview === true;
}

/**
 * Returns a function that opens a table just before a record's move, with fresh secrets. From a
 * retry's own table, the new one `replaces` it, so that Back still leads to the review.
 */
export function useTryAgain(game: Game, onRefusal: (message: string) => void, replaces = false) {
  const [ask, , isBusy] = useAsking(onRefusal);
  // In a long wait, the player may have gone to another page.
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  const tryAgain = (decision: Decision, load: () => Promise<Blob>) =>
    ask(async () => {
      const file = await load();
      const args = { game_id: game.id, ...decision };
      const people = { level: suitedLevel(game), name: ownName() };
      await withNewToken("opening", JSON.stringify([args, file.size]), async (token) => {
        const made = await transport.call("try_again", { ...args, ...people, file }, { token });
        hold(made);
        const state = { followsReview: !replaces || followsReview() };
        if (isShown.current) go(`/t/${made.id}`, { replaces, state });
      });
    });
  return [tryAgain, isBusy] as const;
}
