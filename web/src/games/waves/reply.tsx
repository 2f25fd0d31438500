/** Waiting on the server's solver, which may be compiling, busy or down. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Refusal, request, SLOW_WORK } from "../../app/api";
import { useChoice } from "../../ui/hooks";
import type { Analysis } from "./reports.gen";

const SLOW = 2500;
const RETRY = 2000;

export interface Reply<T> {
  value?: T;
  refusal?: Refusal;
  isSlow: boolean;
}

export function analyse(notes: string, diamond = false, blackbody = false): Promise<Analysis> {
  const body = { notes, diamond, blackbody };
  return request("POST", "waves/analysis", { body, timeout: SLOW_WORK });
}

export function isPassing(refusal: Refusal): boolean {
  return refusal.isPassing || refusal.code === "worker_unavailable";
}

/**
 * What `work` gave for this key, and never for an earlier one. One request is out at a time, so
 * that edits made during a compile do not fill the server's queue. A null key asks nothing.
 */
export function useReply<T>(key: string | null, work: () => Promise<T>, delay = 0): Reply<T> {
  const [reply, setReply] = useChoice<Omit<Reply<T>, "isSlow">>(key);
  const [isSlow, setSlow] = useState(false);
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (key === null) return;
    let isStale = false;
    const ask = async () => {
      if (isStale) return;
      const slowing = setTimeout(() => setSlow(true), SLOW);
      const got: typeof reply = await work().then(
        (value) => ({ value }),
        (refusal) => ({ refusal }),
      );
      clearTimeout(slowing);
      setSlow(false);
      if (isStale) return;
      setReply(got);
      if (got.refusal && isPassing(got.refusal)) askAfter(RETRY);
    };
    const askAfter = (wait: number) =>
      setTimeout(() => {
        queue.current = queue.current.then(ask);
      }, wait);
    askAfter(delay);
    return () => {
      isStale = true;
    };
  }, [key]);
  return { ...reply, isSlow };
}

/** Why there is no value yet. Its children say what is being done. */
export function Waiting({ reply, children }: { reply: Reply<unknown>; children: string }) {
  const { refusal, isSlow } = reply;
  if (refusal && !isSlow) {
    return (
      <span class="warning">
        {refusal.message} {isPassing(refusal) && "Nothing is lost, and this page keeps trying."}
      </span>
    );
  }
  return (
    <span class="working">
      {isSlow
        ? "Still working. The solver compiles on its first use, which takes about half a minute. This page carries on by itself."
        : children}
    </span>
  );
}
