import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";

/** The style sheets use the same query for their wide layout. */
const WIDE = "(min-width: 860px) and (min-height: 500px)";
const EXPLANATION_MS = 4500;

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

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Like `useState`, but the value goes back to null whenever `scope` changes. */
export function useScopedState<T>(scope: unknown): [T | null, (value: T | null) => void] {
  const [chosen, setChosen] = useState<{ scope: unknown; value: T | null }>({ scope, value: null });
  return [chosen.scope === scope ? chosen.value : null, (value) => setChosen({ scope, value })];
}

/** Returns true for a while after `scope` changes, unless `scope` is null. */
export function useIsRecent(scope: unknown, milliseconds: number): boolean {
  const [hasLapsed, setLapsed] = useScopedState<boolean>(scope);
  useEffect(() => {
    const timer = setTimeout(() => setLapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, [scope]);
  return scope !== null && !hasLapsed;
}

/**
 * Counts from 0 to `last`, a step every `interval` milliseconds, and starts again when `scope`
 * changes. Returns the step, and a function that skips to the end.
 */
export function useSteps(scope: unknown, last: number, interval: number): [number, () => void] {
  const [reached, setReached] = useScopedState<number>(scope);
  const step = interval === 0 || prefersReducedMotion() ? last : Math.min(reached ?? 0, last);
  useEffect(() => {
    if (step === last) return;
    const timer = setTimeout(() => setReached(step + 1), interval);
    return () => clearTimeout(timer);
  }, [scope, step, last, interval]);
  return [step, () => setReached(last)];
}

/** Holds a message that answers a tap. It goes after a while, at the next tap, or with `seq`. */
export function useExplanation(seq: number): [string | null, (text: string) => void] {
  const [message, setMessage] = useState<{ text: string; seq: number } | null>(null);
  useEffect(() => {
    // The timer may fire just after a newer message has come, and must not clear that one.
    const clear = () => setMessage((now) => (now === message ? null : now));
    const timer = setTimeout(clear, EXPLANATION_MS);
    addEventListener("pointerdown", clear, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", clear, { capture: true });
    };
  }, [message]);
  return [message?.seq === seq ? message.text : null, (text) => setMessage({ text, seq })];
}

/** Calls `act` whenever the page is hidden, as when its phone is locked. */
export function useWhenHidden(act: () => void): void {
  useLayoutEffect(() => {
    const check = () => document.hidden && act();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  });
}
