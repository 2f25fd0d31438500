/** The server's bots do not wait to be watched. The page shows their moves one at a time. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useKept } from "../ui/kept";
import type { Frame, Reel } from "./reel";

/** Milliseconds for which a move is shown. */
export const PACES = { Slow: 1800, Normal: 1000, Fast: 450, Instant: 0 };
export type Pace = keyof typeof PACES;
const DEFAULT_PACE: Pace = "Normal";

export function usePace() {
  const [pace, setPace] = useKept<Pace>("pace", DEFAULT_PACE, (kept) => kept in PACES);
  return { pace, setPace, beat: PACES[pace] };
}

/** A long run of moves is hurried to fit this many beats, but only so far. */
const MOST_BEATS = 4;
const MOST_HURRY = 0.45;

interface Pacing {
  reel: Reel;
  beat: number;
  beatsOf(frame: Frame): number;
  isHeld: boolean;
}

function isMyTurn({ snapshot }: Frame): boolean {
  return snapshot.legal_actions.length > 0;
}

/** Moves the reel on from frame to frame. Returns how to skip, while there is a wait. */
export function usePacing({ reel, beat, beatsOf, isHeld }: Pacing): (() => void) | null {
  const { frames } = reel;
  const [shown, next] = frames as [Frame, Frame?];
  const last = frames.at(-1) as Frame;
  const [isSkipping, setSkipping] = useState(false);
  const shownAt = useMemo(() => performance.now(), [shown, isHeld]);
  const releasedAt = useMemo(() => performance.now(), [isHeld]);
  const isSettled = !next && (isMyTurn(shown) || shown.snapshot.status === "over");

  useLayoutEffect(() => {
    if (isSettled) setSkipping(false);
    if (!next || isHeld) return;
    // Nothing may stand between a player and their own move.
    if (isSkipping || isMyTurn(shown)) return reel.show(next);
    const wanted = frames.slice(0, -1).reduce((sum, frame) => sum + beat * beatsOf(frame), 0);
    const left = Math.max(last.arrivedAt, releasedAt) + MOST_BEATS * beat - shownAt;
    const hurry = wanted ? Math.min(Math.max(left / wanted, MOST_HURRY), 1) : 1;
    const wait = shownAt + beat * beatsOf(shown) * hurry - performance.now();
    if (wait <= 0) return reel.show(next);
    const timer = setTimeout(() => reel.show(next), wait);
    return () => clearTimeout(timer);
  }, [shown, last, isHeld, isSkipping, isSettled, beat]);

  if (isSettled) return null;
  return shown.snapshot.seat === null ? () => reel.show(last) : () => setSkipping(true);
}
