import { useMemo } from "preact/hooks";
import { useExplanation } from "../../ui/hooks";
import { narrate } from "../../ui/Log";
import type { Numbered, Table } from "../../ui/table";
import { Voice } from "../../ui/words";
import type { Game } from "../games";
import type { Outcome, Review, Still } from "../server.gen";

const BEAT = 500;

/** The position after so many moves, as a table at which nothing can be played. */
export function useStill(game: Game, { stills, names, options }: Review, move: number): Table {
  const { view, events: fresh } = stills[move] as Still;
  const voice = new Voice(names, null);
  const events = useMemo(
    () => stills.slice(0, move + 1).flatMap((still) => still.events) as Numbered<unknown>[],
    [stills, move],
  );
  const log = useMemo(() => narrate(game.drawn, events, voice), [events]);
  const [explanation, explain] = useExplanation(move);
  return {
    id: "review",
    key: (name) => `review.${name}`,
    seat: null,
    seats: names.map((name) => ({ name, kind: "", connected: true })),
    standIns: [],
    options,
    view,
    before: stills[move - 1]?.view ?? null,
    events,
    fresh: fresh as Numbered<unknown>[],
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
    goOn: () => {},
    play: () => {},
    explain,
    explainWhyNot: () => explain("This is a review, so nothing can be played."),
    skip: null,
    trouble: null,
    explanation,
    again: null,
    cue: null,
    dock: {},
  };
}
