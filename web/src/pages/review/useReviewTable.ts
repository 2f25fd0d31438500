import { useMemo } from "preact/hooks";
import type { Game } from "../../app/games";
import { t } from "../../locales";
import type { Outcome, Review, ReviewPosition } from "../../transport/calls.gen";
import { useExplanation } from "../../ui/hooks";
import { narrate } from "../../ui/table/lines";
import { HUMAN, type Numbered, type Table } from "../../ui/table/types";
import { Voice } from "../../ui/words";

const BEAT = 500;

/** Returns the position after `move` moves, as a table at which nothing can be played. */
export function useReviewTable(
  game: Game,
  review: Review,
  move: number,
  own: number | null,
): Table {
  const { positions, names, bots, options } = review;
  const { view, events: fresh } = positions[move] as ReviewPosition;
  const voice = new Voice(names, own);
  const events = useMemo(
    () =>
      positions.slice(0, move + 1).flatMap((position) => position.events) as Numbered<unknown>[],
    [positions, move],
  );
  const log = useMemo(() => narrate(game.ui, events, voice, options), [events]);
  const [explanation, explain] = useExplanation(move);
  return {
    id: "review",
    key: (name) => `review.${name}`,
    seat: null,
    seats: names.map((name, seat) => ({ name, kind: bots[seat] ?? HUMAN, connected: true })),
    options,
    view,
    before: positions[move - 1]?.view ?? null,
    events,
    newEvents: fresh as Numbered<unknown>[],
    log,
    voice,
    toAct: view.to_act as number[],
    legal: [],
    previews: {},
    version: move,
    result: view.result as Outcome | null,
    deadline: null,
    beat: BEAT,
    interlude: null,
    endInterlude: () => {},
    play: () => {},
    explain,
    explainWhyNot: () => explain(t("This is a review, so nothing can be played.")),
    skip: null,
    explanation,
    cue: null,
    dock: {},
  };
}
