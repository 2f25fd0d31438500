/** A move that leaves nothing to decide is played for the player, where that keeps their secrets. */

import { useLayoutEffect } from "preact/hooks";
import { useRedraw, useScopedState } from "../../../ui/hooks";
import { HUMAN } from "../../../ui/table/types";
import { coloursOf } from "../pieces/cards";
import type { ElementsTable, ElementsView, Options } from "../types.gen";

/** Laying a card and taking one are left to the player, even when there is only one. */
const PASSES = ["end", "withdraw", "concede", "only blacks"];
/** Time to see the card that was drawn, and to read why nothing can be done. */
const [READING_BEATS, MIN_READING_MS] = [1.5, 1200];

/** Says whether every seat can tell, from counts alone, that the mover has no exchange. */
function plainlyCannotExchange(
  { players, mover, phase, combat }: ElementsView,
  options: Options,
): boolean {
  const { hand_size = 0, whites = 0, sideways = 0 } = players[mover] ?? {};
  if (combat) return false;
  if (phase === "limit" || phase === "attack") return true;
  const fewest = Math.min(options.price, options.purge_cost, coloursOf(options).length);
  return hand_size === 0 || (hand_size < fewest && whites === sideways);
}

/** Returns the action that plays itself, if any. */
export function passOf({
  legal,
  cue,
  seats,
  seat,
  view,
  options,
}: ElementsTable): string | undefined {
  const [action = ""] = legal;
  // A lesson offers only the move that it teaches.
  if (cue || legal.length !== 1 || !PASSES.includes(action)) return;
  // A person could learn from its timing what the hand lacks (rule 16). Bots are told no times.
  const facesPeople = seats.some(
    ({ kind }, at) => kind === HUMAN && at !== seat && !view.resigned.includes(at),
  );
  return !facesPeople || plainlyCannotExchange(view, options) ? action : undefined;
}

/** Plays a pass after a while. Until then it returns that while, in milliseconds, and else null. */
export function usePassing(table: ElementsTable): number | null {
  // A pass that is refused is not sent again, and its button stays.
  const [wasSent, setSent] = useScopedState<boolean>(table.version);
  const redraw = useRedraw();
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", redraw);
    return () => document.removeEventListener("visibilitychange", redraw);
  }, []);
  // A hidden tab waits, so that the player sees the turn, here or in another tab.
  const action = wasSent || document.hidden ? undefined : passOf(table);
  const wait = table.beat && Math.max(READING_BEATS * table.beat, MIN_READING_MS);
  useLayoutEffect(() => {
    if (!action) return;
    const timer = setTimeout(() => {
      setSent(true);
      table.play(action);
    }, wait);
    return () => clearTimeout(timer);
  }, [action, table.version, wait]);
  return action ? wait : null;
}
