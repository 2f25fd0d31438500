import { useRef, useState } from "preact/hooks";
import type { Refusal } from "./api";

/** Runs one request at a time, so that a double tap makes one table, and keeps its refusal. */
export function useAsking(): [ask: (work: () => Promise<unknown>) => void, refusal: string | null] {
  const isBusy = useRef(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const ask = async (work: () => Promise<unknown>) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setRefusal(null);
    try {
      await work();
    } catch (error) {
      setRefusal((error as Refusal).message);
    }
    isBusy.current = false;
  };
  return [ask, refusal];
}
