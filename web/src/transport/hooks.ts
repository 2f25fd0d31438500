import { useEffect, useRef, useState } from "preact/hooks";
import { useScopedState } from "../ui/hooks";

type Ask = (work: () => Promise<unknown>) => void;

/** Runs one request at a time, so that a double tap makes one table, and keeps its refusal. */
export function useAsking(
  onRefusal?: (message: string) => void,
): [ask: Ask, refusal: string | null, isBusy: boolean] {
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const ask = async (work: () => Promise<unknown>) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setRefusal(null);
    try {
      await work();
    } catch (error) {
      (onRefusal ?? setRefusal)((error as Error).message);
    }
    isRunning.current = false;
    setBusy(false);
  };
  return [ask, refusal, isBusy];
}

/** Calls `load` whenever the key changes. The value is undefined until it comes. */
export function useLoaded<T>(
  key: unknown,
  load: () => Promise<T>,
): [value: T | undefined, failure: string | null, retry: () => void] {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useScopedState<{ value?: T; failure?: string }>(`${key} ${tries}`);
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setGot({ value }),
      (error: Error) => isCurrent && setGot({ failure: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key, tries]);
  return [got?.value, got?.failure ?? null, () => setTries(tries + 1)];
}
