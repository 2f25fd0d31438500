/** Requests to the solver, which may be compiling, busy or down. */

import { useEffect, useRef, useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { type Refusal, transport } from "../../transport";
import type { Analysis } from "../../transport/calls.gen";
import { useScopedState } from "../../ui/hooks";

const SLOW = 2500;
const RETRY = 2000;
const STILL_WORKING = IS_OFFLINE
  ? "Still working. This page carries on by itself."
  : "Still working. The solver compiles on its first use, which takes about half a minute. This page carries on by itself.";

export interface Reply<T> {
  value?: T;
  refusal?: Refusal;
  isSlow: boolean;
}

export function analyse(notes: string, diamond = false, blackbody = false): Promise<Analysis> {
  return transport.call("waves_analysis", { notes, diamond, blackbody });
}

export function isTemporary(refusal: Refusal): boolean {
  return refusal.isTemporary || refusal.code === "worker_unavailable";
}

/**
 * Runs `work` whenever the key changes, and returns the reply for the current key only. It sends
 * one request at a time, so that edits during a compile do not fill the server's queue. A null key
 * sends nothing.
 */
export function useReply<T>(key: string | null, work: () => Promise<T>, delay = 0): Reply<T> {
  const [reply, setReply] = useScopedState<Omit<Reply<T>, "isSlow">>(key);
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
      if (got.refusal && isTemporary(got.refusal)) askAfter(RETRY);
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

/** Says why there is no value yet. Its children say what is being done. */
export function Waiting({ reply, children }: { reply: Reply<unknown>; children: string }) {
  const { refusal, isSlow } = reply;
  if (refusal && !isSlow) {
    return (
      <span class="warning">
        {refusal.message} {isTemporary(refusal) && "Nothing is lost, and this page keeps trying."}
      </span>
    );
  }
  return <span class="loading">{isSlow ? STILL_WORKING : children}</span>;
}
