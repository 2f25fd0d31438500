import { useEffect, useReducer, useState } from "preact/hooks";

/** The same as in the style sheets. */
const WIDE = "(min-width: 860px) and (min-height: 500px)";
const EXPLAINED_FOR = 4500;

export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  return () => redraw(null);
}

export function useWide(): boolean {
  const [isWide, setWide] = useState(() => matchMedia(WIDE).matches);
  useEffect(() => {
    const query = matchMedia(WIDE);
    query.onchange = () => setWide(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return isWide;
}

export function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A choice that lapses when `scope` changes, such as a card picked for one decision. */
export function useChoice<T>(scope: unknown): [T | null, (value: T | null) => void] {
  const [chosen, setChosen] = useState<{ scope: unknown; value: T | null }>({ scope, value: null });
  return [chosen.scope === scope ? chosen.value : null, (value) => setChosen({ scope, value })];
}

/** True for a while after `scope` changes, if it is not null. */
export function useIsRecent(scope: unknown, milliseconds: number): boolean {
  const [hasLapsed, setLapsed] = useChoice<boolean>(scope);
  useEffect(() => {
    const timer = setTimeout(() => setLapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, [scope]);
  return scope !== null && !hasLapsed;
}

/** Counts from 0 to `last`, one step each `interval`, afresh for each scope. The function skips. */
export function useSteps(scope: unknown, last: number, interval: number): [number, () => void] {
  const [reached, setReached] = useChoice<number>(scope);
  const step = interval === 0 || wantsStillness() ? last : Math.min(reached ?? 0, last);
  useEffect(() => {
    if (step === last) return;
    const timer = setTimeout(() => setReached(step + 1), interval);
    return () => clearTimeout(timer);
  }, [scope, step, last, interval]);
  return [step, () => setReached(last)];
}

/** A few words that answer a touch. They go after a while, or with the next touch or move. */
export function useExplanation(seq: number): [string | null, (text: string) => void] {
  const [said, setSaid] = useState<{ text: string; seq: number } | null>(null);
  useEffect(() => {
    // A timer may fire just after the next words have come, and must leave those alone.
    const clear = () => setSaid((now) => (now === said ? null : now));
    const timer = setTimeout(clear, EXPLAINED_FOR);
    addEventListener("pointerdown", clear, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", clear, { capture: true });
    };
  }, [said]);
  return [said?.seq === seq ? said.text : null, (text) => setSaid({ text, seq })];
}
