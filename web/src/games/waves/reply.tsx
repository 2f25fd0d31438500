/** Requests to the solver, which may be compiling, busy or down. */

import { useEffect, useRef, useState } from "preact/hooks";
import { IS_OFFLINE } from "../../app/edition";
import { t } from "../../locales";
import { type Refusal, transport } from "../../transport";
import type { Analysis } from "../../transport/calls.gen";
import { Button } from "../../ui/controls";
import { useIsRecent, useScopedState } from "../../ui/hooks";

const SLOW = 2500;
const OVERDUE = 10_000;
const RETRY = 2000;
const STILL_WORKING = IS_OFFLINE
  ? t("Still working. This page carries on by itself.")
  : t(
      `Waiting for the server. The solver compiles on its first use, which takes about half a
      minute. This page carries on by itself.`,
    );

export interface Reply<T> {
  value?: T;
  refusal?: Refusal;
  isSlow: boolean;
  /** Given once a reply is overdue. It sends the request again, in case that was lost. */
  resend?(): void;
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
  const [reply, setReply] = useScopedState<Pick<Reply<T>, "value" | "refusal">>(key);
  const [open, setOpen] = useState<symbol | null>(null);
  const [resent, setResent] = useState(0);
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (key === null) return;
    let isStale = false;
    const ask = async () => {
      if (isStale) return;
      const request = Symbol();
      setOpen(request);
      const got: typeof reply = await work().then(
        (value) => ({ value }),
        (refusal) => ({ refusal }),
      );
      setOpen((now) => (now === request ? null : now));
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
      // The same key may come again, and must then be answered afresh.
      setReply(null);
    };
  }, [key, resent]);
  const isSlow = !useIsRecent(open, SLOW) && open !== null;
  const isOverdue = !useIsRecent(open, OVERDUE) && open !== null && !IS_OFFLINE;
  const resend = () => {
    queue.current = Promise.resolve();
    setResent(resent + 1);
  };
  return { ...reply, isSlow, resend: isOverdue ? resend : undefined };
}

interface WaitingProps {
  reply: Reply<unknown>;
  /** Whether the request needs no solver, and so cannot be held up by its compile. */
  isQuick?: boolean;
  /** Says what is being done. */
  children: string;
}

/** Says why there is no value yet. */
export function Waiting({ reply, isQuick, children }: WaitingProps) {
  const { refusal, isSlow, resend } = reply;
  if (refusal && (isQuick || !isSlow)) {
    return (
      <span class="warning">
        {refusal.message}{" "}
        {isTemporary(refusal) && t("Nothing is lost, and this page keeps trying.")}
      </span>
    );
  }
  return (
    <span class="loading">
      {isSlow && !isQuick ? STILL_WORKING : children}{" "}
      {resend && (
        <Button kind="link" onTap={resend}>
          {t("Ask again")}
        </Button>
      )}
    </span>
  );
}
